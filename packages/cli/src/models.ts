import { SduError } from "@sdu/text";

/** The folder of a model package that `--model` names, or else the name as it is. */
export async function resolveModel(name: string): Promise<string> {
  if (name === "en") return (await import("@sdu/model-en")).folder;
  if (name !== "sdu21") return name;
  try {
    return (await import("@sdu/model-sdu21")).folder;
  } catch (cause) {
    throw new SduError(
      "MODEL_NOT_FOUND",
      "The model sdu21 is not installed, since it is for non-commercial use only (CC BY-NC-SA 4.0).",
      {
        remedy:
          "To add @sdu/model-sdu21, clone sdu's repository to CLONE, and run `npm install --install-links CLONE/packages/model-sdu21` where you installed sdu (with -g if that was global).",
        cause,
      },
    );
  }
}

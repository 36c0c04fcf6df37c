import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";

/** Replaces a model folder with copies of trained parts, each under its name, without their PyTorch weights. */
export async function publish(
  folder: string,
  parts: Readonly<Record<string, string>>,
): Promise<void> {
  for (const [name, source] of Object.entries(parts)) {
    await rm(join(folder, name), { recursive: true, force: true });
    await cp(source, join(folder, name), {
      recursive: true,
      filter: (path) => basename(path) !== "weights.safetensors",
    });
  }
  console.error(`Wrote ${folder}`);
}

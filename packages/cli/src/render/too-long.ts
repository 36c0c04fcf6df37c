import { SduError } from "@sdu/text";

/** What `render` gives, or `undefined` if it needs a longer string than JavaScript has. */
export function tryRender(render: () => string | Iterable<string>): Iterable<string> | undefined {
  try {
    const output = render();
    return typeof output === "string" ? [output] : output;
  } catch (error) {
    if (error instanceof RangeError && error.message === "Invalid string length") return undefined;
    throw error;
  }
}

/** The error for a document whose output no string can hold. */
export function tooLong(id: string | number): SduError {
  return new SduError("INPUT_TOO_LARGE", `${id}: its output would be over the limit of 512 MB.`, {
    remedy: "Split it into smaller documents, or use --format table or csv.",
  });
}

import { SduError } from "@sdu/text";

/** Whether this is what V8 throws for a string of over 2²⁹ characters. */
export function isTooLong(error: unknown): boolean {
  return error instanceof RangeError && error.message === "Invalid string length";
}

/** The error for a document whose output no string can hold. */
export function tooLong(id: string | number): SduError {
  return new SduError("INPUT_TOO_LARGE", `${id}: its output would be over the limit of 512 MB.`, {
    remedy: "Split it into smaller documents, or use --format table or csv.",
  });
}

import { SduError } from "@sdu/text";

const MB = 2 ** 20;

/** The most bytes of each thing, after gzip is unpacked. docs/documents.md lists them. */
export const MAX_BYTES = {
  "plain text": 64 * MB,
  "a data file": 256 * MB,
  "a line of JSON Lines": 64 * MB,
  "a row of CSV": 64 * MB,
  Markdown: 32 * MB,
  HTML: 32 * MB,
  LaTeX: 32 * MB,
  PDF: 512 * MB,
  "a PDF's unpacked streams": 512 * MB,
  DOCX: 512 * MB,
  "a DOCX's unpacked XML": 128 * MB,
} as const;

export type Limited = keyof typeof MAX_BYTES;

/** How deep markup may nest. Browsers stop nesting HTML at the same depth. */
export const MAX_DEPTH = 512;

/** Each element costs a parser a few kilobytes, so dense markup would run out of memory. */
const MAX_ELEMENTS = 1_000_000;

/** Makes a function to call for each element of the markup at `place`. It throws past the limit. */
export function elementCounter(place: string): () => void {
  let count = 0;
  return () => {
    if (++count <= MAX_ELEMENTS) return;
    const problem = `${place}: its markup has more than ${MAX_ELEMENTS.toLocaleString("en")} elements.`;
    throw new SduError("INPUT_TOO_LARGE", problem, { remedy: "Split it into smaller documents." });
  };
}

/** The error for `what`, at `place`, being larger than its limit. */
export function tooLarge(place: string, what: Limited): SduError {
  const problem = `${place}: this is over the limit of ${MAX_BYTES[what] / MB} MB for ${what}.`;
  return new SduError("INPUT_TOO_LARGE", problem, { remedy: "Split it into smaller documents." });
}

/** The error for markup at `place` that nests deeper than its limit. */
export function tooDeep(place: string): SduError {
  const problem = `${place}: its markup nests more than ${MAX_DEPTH} deep.`;
  return new SduError("INPUT_TOO_LARGE", problem, {
    remedy: "Close what is left open, or save it as plain text.",
  });
}

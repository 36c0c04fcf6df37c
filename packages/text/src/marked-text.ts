import { SduError } from "./error.js";
import type { Definition, Range } from "./span.js";

/** A part of a text that its markup sets apart from running prose. */
export interface Region extends Range {
  /** `table` is any table but a glossary, and `references` is a bibliography. */
  readonly kind: "heading" | "abstract" | "glossary" | "table" | "references";
}

/** A text, with what its markup says about it. */
export interface MarkedText {
  readonly text: string;
  /** Those that markup makes, such as `<abbr title>`, in order. Their spans slice the text. */
  readonly definitions?: readonly Definition[];
  /** In the order of their starts. One can lie inside another. */
  readonly regions?: readonly Region[];
}

/** A text in its full form. Throws if it is neither a string nor an object with one. */
export function asMarkedText(input: string | MarkedText): MarkedText {
  if (typeof input === "string") return { text: input };
  if (typeof input?.text === "string") return input;
  throw new SduError("INVALID_ARGUMENT", "A text is not a string.", {
    remedy: "Give one string, or an object with a `text`. Decode bytes first.",
  });
}

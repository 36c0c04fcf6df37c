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

import type { Analysis } from "@sdu/acronyms";
import type { Document } from "@sdu/documents";

/** A document's analysis, as the JSON formats print it. */
export interface Result extends Analysis, Pick<Document, "id"> {
  readonly text?: string;
}

/** Turns results into output, one at a time, so that any number of them can stream. */
export interface Renderer {
  /** `index` counts from 0. A large result can come in pieces. */
  result(result: Result, index: number, document: Document): string | Iterable<string>;
  /** What follows the last of `count` results. */
  end?(count: number): string;
}

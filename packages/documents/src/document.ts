import type { MarkedText, SduError } from "@sdu/text";

/** A text to analyse. */
export interface Document extends MarkedText {
  /** A file's path; for JSON Lines, the line's `id`, or else `path:line`. */
  readonly id: string | number;
  /** The input as it is, less a byte-order mark. */
  readonly text: string;
  /** The path of its file, or the name of its stream. */
  readonly file?: string;
  /** Where `text` is not the input as it is: what `locator` needs to find the source's places. */
  readonly sourceMap?: unknown;
}

export interface ReadOptions {
  /** The field of a JSON line that holds its text. Default: `text`, or else `abstract`. */
  readonly field?: string;
  /** A WHATWG label such as `windows-1252`. A byte-order mark outranks it. Default: `utf-8`. */
  readonly encoding?: string;
  /** Takes the error of a bad file or line, after which reading goes on. Default: throw it. */
  readonly onError?: (error: SduError) => void;
  /** Takes the bytes read so far, and the size of all inputs unless one of them is a stream. */
  readonly onProgress?: (bytes: number, total: number | undefined) => void;
}

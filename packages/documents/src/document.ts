import type { MarkedText, SduError } from "@sdu/text";

/** A text to analyse. It is plain data, so it can be sent to a worker thread. */
export interface Document extends MarkedText {
  /** A file's path; for JSON Lines and CSV, the record's `id`, or else `path:line`. */
  readonly id: string | number;
  /** A plain text or a record's field as it is, less a byte-order mark; of other formats, the prose. */
  readonly text: string;
  /** The path of its file, or the name of its stream. */
  readonly file?: string;
  /** Set where `text` was extracted from markup or pages. Its shape is private to `locator`. */
  readonly sourceMap?: SourceMap;
  /** Set where `text` is a field of JSON Lines or CSV. Its shape is private to `locator`. */
  readonly origin?: Origin;
}

/** What a reader makes of a whole file. */
export type Extracted = Omit<Document, "id" | "file">;

/** Where each run of a text came from. Within a run, columns advance with the text. Only for `locator`. */
export type SourceMap = { readonly starts: readonly number[] } & (
  | { readonly lines: readonly number[]; readonly columns: readonly number[] }
  | { readonly pages: readonly number[] }
);

/** Where a field's first character is in its file, and how the file escapes it. Only for `locator`. */
export interface Origin {
  readonly line: number;
  readonly column: number;
  readonly escapes: "none" | "csv" | "json" | "ascii-json";
}

export interface ReadOptions {
  /** The JSON field or CSV column that holds the text. Default: `text`, or else `abstract`. */
  readonly field?: string;
  /**
   * A WHATWG label such as `windows-1252`. A byte-order mark outranks it. Default: what an HTML
   * page declares, or else `utf-8`.
   */
  readonly encoding?: string;
  /** Takes the error of a bad file or line, after which reading goes on. Default: throw it. */
  readonly onError?: (error: SduError) => void;
  /** Takes the bytes read so far, and the size of all inputs unless one of them is a stream. */
  readonly onProgress?: (bytes: number, total: number | undefined) => void;
  /** Stops the reading, between two chunks of input or two pages of a PDF. */
  readonly signal?: AbortSignal;
}

/** What a reader knows of its file besides the bytes. */
export interface ReadContext extends Pick<ReadOptions, "field" | "encoding" | "signal"> {
  readonly name: string;
  /** The LaTeX files among the inputs, which may declare acronyms for each other. A stream has none. */
  readonly latexPaths?: readonly string[];
}

import { createRequire } from "node:module";
import { reasonOf, SduError } from "@sdu/text";
import type { Options } from "csv-parse";

/** A row of CSV or TSV. */
export interface TableRow {
  readonly cells: readonly string[];
  /** The line on which it starts. */
  readonly line: number;
}

/** A row with the characters that it was read from. */
export interface RawRow extends TableRow {
  readonly raw: string;
}

const SEPARATOR_LINE = /^"?sep=([^\r\n])"?[,;\t]*(?:[\r\n]|$)/i;
const DELIMITERS = ["\t", ";", ","];

/** The delimiter that Excel's `sep=` line names, or else the one that ends most lines' first cell. */
function delimiterOf(text: string): string {
  const named = SEPARATOR_LINE.exec(text)?.[1];
  if (named) return named;
  const firstCells = text.slice(0, 1 << 16).matchAll(/^(?:"[^"\r\n]*" *|[^\t;,\r\n]*)([\t;,])/gm);
  const marks = Array.from(firstCells, (match) => match[1]);
  const countOf = (delimiter: string): number => marks.filter((mark) => mark === delimiter).length;
  return DELIMITERS.toSorted((a, b) => countOf(b) - countOf(a))[0]!;
}

/** The delimiters that a table with this start may have, the likeliest first. */
export function delimitersOf(start: string): string[] {
  return [...new Set([delimiterOf(start), ...DELIMITERS])];
}

/** The number of line breaks in a text. */
export function countLines(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

/** Options for csv-parse that hand each row with something in it to `onRow`. */
export function parserOptions(delimiter: string, onRow: (row: RawRow) => void): Options {
  let line = 1;
  const take = ({ record: cells, raw }: { record: string[]; raw: string }): null => {
    const isSeparator = line === 1 && SEPARATOR_LINE.test(raw);
    if (!isSeparator && cells.some((cell) => cell.trim())) onRow({ cells, line, raw });
    line += countLines(raw);
    return null;
  };
  return {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    raw: true,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    // The library's types do not show that `raw` wraps each record.
    on_record: take as unknown as Options["on_record"],
  };
}

/** The error for what csv-parse threw. */
export function invalidTable(place: string, cause: unknown): SduError {
  return new SduError("INVALID_INPUT", `${place}: this is not valid CSV (${reasonOf(cause)}).`, {
    remedy: "Close each quote, and double a quote that is inside a cell.",
    cause,
  });
}

/** The error for a row whose cells cannot be matched with the header's. */
export function tooManyCells(place: string): SduError {
  return new SduError("INVALID_INPUT", `${place}: this row has more cells than the header.`, {
    remedy: "Put quotes around a cell that holds the delimiter.",
  });
}

/**
 * The rows of CSV or TSV as spreadsheets save it, with commas, semicolons or tabs. Cells are
 * trimmed, and lose the apostrophe that guards a formula. Empty rows and Excel's `sep=` line are
 * left out; titles and headers are not. `name` is what an error calls the text.
 */
export function parseTable(text: string, name = "table"): TableRow[] {
  // Required here, so that a run without a table does not wait for the parser to load.
  const { parse }: typeof import("csv-parse/sync") = createRequire(import.meta.url)(
    "csv-parse/sync",
  );
  const rows: TableRow[] = [];
  const clean = (cell: string): string => cell.replace(/^'(?=[=+\-@\t\r])/, "").trim();
  const onRow = ({ cells, line }: TableRow): void =>
    void rows.push({ cells: cells.map(clean), line });
  try {
    parse(text, { ...parserOptions(delimiterOf(text), onRow), rtrim: true });
  } catch (error) {
    throw invalidTable(name, error);
  }
  return rows;
}

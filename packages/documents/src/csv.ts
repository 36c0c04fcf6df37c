import { SduError } from "@sdu/text";
import { CsvError, parse } from "csv-parse";
import {
  asUtf8,
  type Bytes,
  countLines,
  delimitersOf,
  invalidTable,
  MAX_BYTES,
  parserOptions,
  peek,
  type RawRow,
  textFields,
  tooLarge,
  tooManyCells,
} from "./core.js";
import type { Document, Origin, ReadContext } from "./document.js";

/** How many titles and notes may stand above the header. */
const MAX_TITLES = 20;

interface Header {
  readonly delimiter: string;
  readonly row: RawRow;
  /** The columns that may hold the text, best first. */
  readonly texts: readonly number[];
  readonly id: number;
}

/** Streams the rows of a table: an array for each chunk read. Rows before a fault still come. */
async function* readRows(
  bytes: Bytes | Iterable<Uint8Array>,
  delimiter: string,
  name: string,
): AsyncGenerator<RawRow[]> {
  const rows: RawRow[] = [];
  let nextLine = 1;
  const parser = parse({
    ...parserOptions(delimiter, (row) => rows.push(row)),
    max_record_size: MAX_BYTES["a row of CSV"],
  });
  // The callbacks of `write` and `end` get the error.
  parser.on("error", () => {});
  async function* feed(chunk?: Uint8Array): AsyncGenerator<RawRow[]> {
    const error = await new Promise((done) =>
      chunk ? parser.write(chunk, done) : parser.end(done as () => void),
    );
    const last = rows.at(-1);
    if (last) nextLine = last.line + countLines(last.raw);
    yield rows.splice(0);
    if (!error) return;
    const isLarge = error instanceof CsvError && error.code === "CSV_MAX_RECORD_SIZE";
    const place = `${name}:${nextLine}`;
    throw isLarge ? tooLarge(place, "a row of CSV") : invalidTable(place, error);
  }
  for await (const chunk of bytes) yield* feed(chunk);
  yield* feed();
}

/** The first row that names a text column, under whichever delimiter gives one. */
async function findHeader(head: Buffer, { name, field }: ReadContext): Promise<Header | undefined> {
  const bare = (cell: string): string => cell.replace(/\s+/g, " ").trim().toLowerCase();
  const headers: Header[] = [];
  // The parser looks a few bytes ahead before it ends a row.
  const start = Buffer.concat([head.subarray(0, 1 << 16), Buffer.from("\n".repeat(8))]);
  for (const delimiter of delimitersOf(head.toString())) {
    // Only the first array is taken, since `head` may end inside a row.
    const { value: rows } = await readRows([start], delimiter, name).next();
    for (const row of rows.slice(0, MAX_TITLES + 1) as RawRow[]) {
      const names = row.cells.map(bare);
      const texts = textFields(field)
        .map((wanted) => names.indexOf(bare(wanted)))
        .filter((column) => column >= 0);
      if (texts.length > 0) headers.push({ delimiter, row, texts, id: names.indexOf("id") });
    }
  }
  const filled = ({ row }: Header): number => row.cells.filter(Boolean).length;
  // A title of one cell, such as "Abstract", is the header only if no wider row is.
  const wide = headers.filter((header) => filled(header) > 1);
  return (wide.length > 0 ? wide : headers).sort((a, b) => a.row.line - b.row.line)[0];
}

function originOf({ cells, line, raw }: RawRow, column: number): Origin {
  let start = 0;
  for (const [index, cell] of cells.slice(0, column + 1).entries()) {
    const written = [cell.replaceAll('"', '""'), cell].find((form) => raw.includes(form, start));
    if (written === undefined) break;
    start = raw.indexOf(written, start) + (index < column ? written.length : 0);
  }
  const before = raw.slice(0, start);
  return {
    line: line + countLines(before),
    column: start - Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")),
    escapes: before.endsWith('"') ? "csv" : "none",
  };
}

function toDocuments(row: RawRow, header: Header, name: string): (Document | SduError)[] {
  if (row.line <= header.row.line || row.raw.trim() === header.row.raw.trim()) return [];
  const place = `${name}:${row.line}`;
  if (row.cells.slice(header.row.cells.length).some((cell) => cell.trim()))
    return [tooManyCells(place)];
  const column = header.texts.find((column) => row.cells[column]) ?? header.texts[0]!;
  const id = row.cells[header.id]?.trim() || place;
  return [{ id, text: row.cells[column] ?? "", file: name, origin: originOf(row, column) }];
}

/**
 * Streams a document, or an error, for each row below the header: an array for each chunk read.
 * A table with no text column is an error, unless it `isOptional`.
 */
export async function* readCsv(
  input: Bytes,
  context: ReadContext,
  isOptional: boolean,
): AsyncGenerator<(Document | SduError)[]> {
  const { name, field } = context;
  const { head, bytes } = await peek(asUtf8(input, context), ({ length }) => length >= 1 << 14);
  const header = await findHeader(head, context);
  if (header) {
    for await (const rows of readRows(bytes, header.delimiter, name))
      yield rows.flatMap((row) => toDocuments(row, header, name));
  } else if (!isOptional) {
    const problem = `${name}: there is no "${textFields(field).join('" or "')}" column.`;
    throw new SduError("INVALID_INPUT", problem, {
      remedy: "Name the column that holds the text with --field.",
    });
  }
}

import type { Document, Origin } from "./document.js";

/** A place in a source file. All count from 1, and a column counts UTF-16 units. */
export interface Position {
  /** In DOCX, which has no lines, the number of the paragraph. */
  readonly line?: number;
  readonly column?: number;
  readonly page?: number;
}

/** The index of the last of these ascending numbers that is at most `value`, or else 0. */
export function floorIndex(numbers: readonly number[], value: number): number {
  let low = 0;
  let high = numbers.length;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (numbers[middle]! <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** The characters after which a text and its file fall out of step. */
const BREAKS = {
  none: /\r\n?|\n/g,
  csv: /\r\n?|\n|"/g,
  json: /["\\]|[^ -\uffff]/g,
  "ascii-json": /["\\]|[^ -\x7f]/g,
};

/** The runs of a text that stands whole in its file, apart from escapes. */
function mapVerbatim(
  text: string,
  { line, column, escapes }: Origin = { line: 1, column: 1, escapes: "none" },
): { starts: number[]; lines: number[]; columns: number[] } {
  const map = { starts: [0], lines: [line], columns: [column] };
  const isJson = escapes.endsWith("json");
  for (const { 0: found, index } of text.matchAll(BREAKS[escapes])) {
    if (isJson || found === '"') {
      column += index - map.starts.at(-1)! + ('"\\\b\f\n\r\t'.includes(found) ? 2 : 6);
    } else {
      line++;
      column = 1;
    }
    map.starts.push(index + found.length);
    map.lines.push(line);
    map.columns.push(column);
  }
  return map;
}

/** Makes a function from an offset in a document's text to its place in the source, in log time. */
export function locator(
  document: Pick<Document, "text" | "sourceMap" | "origin">,
): (offset: number) => Position {
  const map = document.sourceMap ?? mapVerbatim(document.text, document.origin);
  return (offset) => {
    const run = floorIndex(map.starts, offset);
    if ("pages" in map) return { page: map.pages[run] ?? 1 };
    const column = (map.columns[run] ?? 1) + offset - (map.starts[run] ?? 0);
    return { line: map.lines[run] ?? 1, column };
  };
}

import { printable } from "../printable.js";

/** A cell that is longer than this runs over, rather than widening its whole column. */
const WIDEST = 64;

/** Rows as lines of aligned columns. The columns whose indexes are in `right` are aligned right. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  right: readonly number[] = [],
): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0]!.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(WIDEST, row[column]!.length)), 0),
  );
  const pad = (cell: string, column: number): string =>
    right.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!);
  return cells.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}

import { type Fragment, plainLetters, type Run, textOf } from "./fragments.js";

/** Fragments on one baseline. There are several cells only where wide gaps part them. */
export interface Line extends Omit<Fragment, "runs"> {
  readonly cells: Run[][];
  readonly page: number;
  text: string;
}

/** The gap between two cells of a table, in ems. */
const CELL_GAP = 1.5;

/** Joins the fragments of a page, which are in reading order. */
export function toLines(fragments: readonly Fragment[], page: number): Line[] {
  const lines: Line[] = [];
  for (const { runs, ...box } of fragments) {
    const last = lines.at(-1);
    const text = plainLetters(textOf({ runs }));
    const gap = (box.left - (last?.right ?? 0)) / box.size;
    if (!last || Math.abs(box.baseline - last.baseline) > 0.5 * box.size || gap < -1) {
      lines.push({ ...box, cells: [[...runs]], page, text });
      continue;
    }
    if (gap > CELL_GAP) last.cells.push([]);
    const cell = last.cells.at(-1)!;
    cell.push({ text: " ", isMonospaced: false });
    for (const run of runs) cell.push(run);
    last.text += ` ${text}`;
    last.right = box.right;
  }
  return lines;
}

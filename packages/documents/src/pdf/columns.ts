import { type Fragment, textOf } from "./fragments.js";

const MAX_COLUMNS = 4;
const MAX_CANDIDATES = 8;

const width = ({ left, right }: Fragment): number => right - left;
const isWordy = (fragment: Fragment): boolean => /\S \S+ \S/.test(textOf(fragment).slice(0, 99));

/** -1 if a fragment is left of a column's `edge`, 1 if it is right of it, and 0 if it spans it. */
function sideOf({ left, right, size }: Fragment, edge: number): number {
  return left >= edge - 0.5 * size ? 1 : right <= edge + 0.5 * size ? -1 : 0;
}

/** Whether these are mostly lines of running text that fill a column, and not a table's cells. */
function isColumn(fragments: readonly Fragment[], room: number): boolean {
  const full = fragments.filter((line) => width(line) > 0.4 * room && isWordy(line));
  const ink = (lines: readonly Fragment[]): number => lines.reduce((sum, f) => sum + width(f), 0);
  return full.length >= 2 && ink(full) > 0.5 * ink(fragments);
}

/** The left edge of a second column of prose, if there is one. */
function findGutter(fragments: readonly Fragment[]): number | undefined {
  const counts = new Map<number, number>();
  let first = Number.POSITIVE_INFINITY;
  let last = Number.NEGATIVE_INFINITY;
  for (const { left, right } of fragments.filter(isWordy)) {
    counts.set(Math.floor(left), (counts.get(Math.floor(left)) ?? 0) + 1);
    first = Math.min(first, left);
    last = Math.max(last, right);
  }
  const page = last - first;
  return [...counts]
    .filter(([edge, count]) => count >= 2 && edge > first + 0.2 * page && edge < last - 0.15 * page)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CANDIDATES)
    .flatMap(([edge]) => {
      const side = (wanted: number): Fragment[] =>
        fragments.filter((fragment) => sideOf(fragment, edge) === wanted);
      const room = edge - first;
      const isGutter = isColumn(side(-1), room) && isColumn(side(1), Math.min(room, last - edge));
      return isGutter ? [{ edge, spanning: side(0).length }] : [];
    })
    .sort((a, b) => a.spanning - b.spanning || a.edge - b.edge)[0]?.edge;
}

/** Whether a page is drawn across its gutter line by line, from the right, or from the bottom. */
function isDrawnOutOfOrder(fragments: readonly Fragment[], edge: number): boolean {
  const lines = fragments.filter((fragment) => sideOf(fragment, edge) !== 0 && isWordy(fragment));
  const right = lines.filter((line) => sideOf(line, edge) > 0).length;
  const jumps = lines.filter((line, index) => {
    const before = lines[index - 1];
    if (!before) return false;
    const drop = (line.baseline - before.baseline) / line.size;
    return sideOf(line, edge) === sideOf(before, edge) ? drop < -0.5 : Math.abs(drop) < 2;
  });
  const startsRight = sideOf(lines[0]!, edge) > 0 && sideOf(lines.at(-1)!, edge) < 0;
  return startsRight || jumps.length > 0.5 * Math.min(right, lines.length - right);
}

/** Top to bottom, and left to right within a line. */
function byLines(fragments: readonly Fragment[]): Fragment[] {
  const lines: Fragment[][] = [];
  for (const fragment of fragments.toSorted((a, b) => a.baseline - b.baseline)) {
    const line = lines.at(-1);
    if (line && fragment.baseline - line[0]!.baseline < 0.5 * fragment.size) line.push(fragment);
    else lines.push([fragment]);
  }
  return lines.flatMap((line) => line.sort((a, b) => a.left - b.left));
}

/**
 * A page's fragments in reading order. Most programs draw a page in that order, and know it better
 * than geometry can tell. Otherwise its columns are read in turn, between the lines that span them.
 */
export function inReadingOrder(fragments: readonly Fragment[], columns = 1): readonly Fragment[] {
  const edge = columns < MAX_COLUMNS ? findGutter(fragments) : undefined;
  if (edge === undefined || !isDrawnOutOfOrder(fragments, edge)) return fragments;
  const parts: (readonly Fragment[])[] = [];
  let left: Fragment[] = [];
  let right: Fragment[] = [];
  const endBand = (): void => {
    parts.push(left, inReadingOrder(right, columns + 1));
    [left, right] = [[], []];
  };
  for (const fragment of byLines(fragments)) {
    const side = sideOf(fragment, edge);
    if (side !== 0) (side < 0 ? left : right).push(fragment);
    else {
      endBand();
      parts.push([fragment]);
    }
  }
  endBand();
  return parts.flat();
}

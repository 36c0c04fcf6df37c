import { type Fragment, textOf } from "./fragments.js";

const MAX_COLUMNS = 4;
const MAX_CANDIDATES = 8;

const width = ({ left, right }: Fragment): number => right - left;
const isWordy = (fragment: Fragment): boolean => /\S+ \S+ \S/.test(textOf(fragment).slice(0, 99));

/** Whether these are mostly lines of running text that fill a column, and not a table's cells. */
function isColumn(fragments: readonly Fragment[], room: number): boolean {
  const full = fragments.filter((line) => width(line) > 0.5 * room && isWordy(line));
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
    .map(([edge]) => edge)
    .sort((a, b) => a - b)
    .find((edge) => {
      const before = fragments.filter(({ right }) => right <= edge);
      const after = fragments.filter(({ left }) => left >= edge - 1);
      const room = edge - first;
      const crossing = fragments.length - before.length - after.length;
      return (
        crossing < before.length + after.length &&
        isColumn(before, room) &&
        isColumn(after, Math.min(room, last - edge))
      );
    });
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
 * A page's fragments in reading order. Columns are read one after the other, between the lines that
 * span them. A page without columns keeps the order in which it is drawn, which is its author's.
 */
export function inReadingOrder(fragments: readonly Fragment[], columns = 1): readonly Fragment[] {
  const edge = columns < MAX_COLUMNS ? findGutter(fragments) : undefined;
  if (edge === undefined) return fragments;
  const parts: (readonly Fragment[])[] = [];
  let before: Fragment[] = [];
  let after: Fragment[] = [];
  const endBand = (): void => {
    parts.push(before, inReadingOrder(after, columns + 1));
    before = [];
    after = [];
  };
  for (const fragment of byLines(fragments)) {
    if (fragment.left >= edge - 0.5 * fragment.size) after.push(fragment);
    else if (fragment.right <= edge + fragment.size) before.push(fragment);
    else {
      endBand();
      parts.push([fragment]);
    }
  }
  endBand();
  return parts.flat();
}

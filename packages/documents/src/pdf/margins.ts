import { type Fragment, textOf } from "./fragments.js";

/** A page's fragments, in the order in which they are drawn. */
export interface Page {
  readonly height: number;
  readonly fragments: readonly Fragment[];
}

/** The share of a page's height, at its top and at its bottom, in which furniture can be. */
const MARGIN = 0.2;
/** The share in which there is nothing else, so that even a single page shows it. */
const RIM = 0.04;
const PAGE_NUMBER = /^[-–— ]*(?:page )?(?:#|[ivx]{1,6})(?: ?(?:of|\/) ?#)?[-–— ]*$/;

interface Edge {
  readonly fragments: readonly Fragment[];
  /** Its text, apart from numbers. */
  readonly key: string;
  readonly height: number;
  readonly isAtRim: boolean;
}

/** The outermost one or two lines at the top (`sign` 1) or the bottom (-1), if they stand apart. */
function edgeOf({ fragments, height }: Page, sign: 1 | -1): Edge | undefined {
  const sorted = fragments.toSorted((a, b) => sign * (a.baseline - b.baseline));
  const outer = sorted[0];
  if (!outer) return undefined;
  const inset = sign > 0 ? outer.baseline / height : 1 - outer.baseline / height;
  if (inset > MARGIN) return undefined;
  const distance = (a: Fragment, b: Fragment): number => Math.abs(a.baseline - b.baseline);
  const apart = sorted.findIndex(
    (fragment, index) => index > 0 && distance(fragment, sorted[index - 1]!) > 1.7 * outer.size,
  );
  const own = apart < 0 ? sorted : sorted.slice(0, apart);
  if (distance(own.at(-1)!, outer) > 1.7 * outer.size) return undefined;
  const words = own.map((fragment) => textOf(fragment).toLowerCase().replace(/\d+/g, "#").trim());
  const key = words.sort().join(" ");
  // All that a page holds is not its furniture.
  if (apart < 0 && !PAGE_NUMBER.test(key)) return undefined;
  return { fragments: own, key, height: Math.round(outer.baseline / 3), isAtRim: inset < RIM };
}

/** The running headers, footers and page numbers of a document whose text is of `bodySize`. */
export function findFurniture(pages: readonly Page[], bodySize: number): Set<Fragment> {
  const furniture = new Set<Fragment>();
  for (const sign of [1, -1] as const) {
    const atHeight = new Map<number, Edge[]>();
    for (const edge of pages.map((page) => edgeOf(page, sign))) {
      if (!edge || edge.fragments.some(({ size }) => size > 1.25 * bodySize)) continue;
      if (!atHeight.has(edge.height)) atHeight.set(edge.height, []);
      atHeight.get(edge.height)!.push(edge);
    }
    for (const edges of atHeight.values()) {
      const counts = new Map<string, number>();
      for (const { key } of edges) counts.set(key, (counts.get(key) ?? 0) + 1);
      const isRepeated = ({ key }: Edge): boolean =>
        counts.get(key)! >= Math.max(2, Math.min(3, pages.length / 4)) || PAGE_NUMBER.test(key);
      const isSmallPrint = ({ isAtRim, fragments }: Edge): boolean =>
        isAtRim && fragments.every(({ size }) => size < 0.95 * bodySize);
      const hasNumber = ({ fragments }: Edge): boolean =>
        fragments.some((fragment) => /^\d{1,4}$/.test(textOf(fragment)));
      const sure = edges.filter(
        (edge) => isRepeated(edge) || isSmallPrint(edge) || (edges.length > 2 && hasNumber(edge)),
      );
      // A header that names a short chapter is not repeated, but it stands where the others do.
      for (const { fragments } of sure.length > 0.6 * edges.length ? edges : sure)
        for (const fragment of fragments) furniture.add(fragment);
    }
  }
  return furniture;
}

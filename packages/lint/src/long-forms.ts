import {
  type Definition,
  expansionKey,
  isAlphanumeric,
  type Span,
  spanOf,
  splitWords,
  wordBounds,
} from "@sdu/text";

interface Node {
  readonly next: Map<string, Node>;
  /** The `expansionKey` of the long form that ends here. */
  key?: string;
}

const MOST_WORDS = 12;

/**
 * Where a text writes the long forms of some definitions, by their `expansionKey`. Case, plurals,
 * hyphens and line breaks may differ. Of nested long forms, only the longest counts.
 */
export function findLongForms(
  text: string,
  definitions: readonly Definition[],
): Map<string, Span[]> {
  const root: Node = { next: new Map() };
  for (const { longForm } of definitions) {
    const words = splitWords(longForm.text).filter(({ text }) => isAlphanumeric(text));
    if (words.length > MOST_WORDS) continue;
    let node = root;
    for (const key of words.map(({ text }) => expansionKey(text))) {
      if (!node.next.has(key)) node.next.set(key, { next: new Map() });
      node = node.next.get(key)!;
    }
    node.key = expansionKey(longForm.text);
  }
  const found = new Map<string, Span[]>();
  if (root.next.size === 0) return found;
  // A span for each word of a long text would take gigabytes.
  const bounds = wordBounds(text);
  const wordAt = (at: number): string => text.slice(bounds[at] ?? 0, bounds[at + 1] ?? 0);
  const follow = (node: Node, at: number): Node | undefined =>
    isAlphanumeric(wordAt(at)) ? node.next.get(expansionKey(wordAt(at))) : undefined;
  for (let first = 0; first < bounds.length; first += 2) {
    let longest: { key: string; last: number } | undefined;
    for (let last = first, node = follow(root, first); node; ) {
      if (node.key) longest = { key: node.key, last };
      // One mark can stand between two words.
      const next = last + (isAlphanumeric(wordAt(last + 2)) ? 2 : 4);
      const isJoined = next < bounds.length && isGap(text.slice(bounds[last + 1], bounds[next]));
      [last, node] = [next, isJoined ? follow(node, next) : undefined];
    }
    if (!longest) continue;
    const span = spanOf(text, bounds[first]!, bounds[longest.last + 1]!);
    if (!found.get(longest.key)?.push(span)) found.set(longest.key, [span]);
    first = longest.last;
  }
  return found;
}

/** Whether what lies between two words keeps them in one phrase. */
function isGap(between: string): boolean {
  return /^[-\u2010\u2011\u2013/]?$/.test(between.trim()) && between.split("\n").length <= 2;
}

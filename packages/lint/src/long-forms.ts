import {
  type Definition,
  expansionKey,
  isAlphanumeric,
  type Span,
  spanOf,
  splitWords,
} from "@sdu/text";

interface Node {
  readonly next: Map<string, Node>;
  /** The `expansionKey` of the long form that ends here. */
  key?: string;
}

const MOST_WORDS = 12;

const wordsOf = (text: string): Span[] =>
  splitWords(text).filter(({ text }) => isAlphanumeric(text));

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
    const words = wordsOf(longForm.text);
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
  const words = wordsOf(text);
  for (let first = 0; first < words.length; first++) {
    let longest: { key: string; last: number } | undefined;
    let node = root.next.get(expansionKey(words[first]!.text));
    for (let last = first; node; last++) {
      if (node.key) longest = { key: node.key, last };
      const next = words[last + 1];
      node =
        next && isGap(text.slice(words[last]!.end, next.start))
          ? node.next.get(expansionKey(next.text))
          : undefined;
    }
    if (!longest) continue;
    const span = spanOf(text, words[first]!.start, words[longest.last]!.end);
    if (!found.get(longest.key)?.push(span)) found.set(longest.key, [span]);
    first = longest.last;
  }
  return found;
}

/** Whether what lies between two words keeps them in one phrase. */
function isGap(between: string): boolean {
  return /^[-\u2010\u2011\u2013/]?$/.test(between.trim()) && between.split("\n").length <= 2;
}

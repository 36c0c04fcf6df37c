import { detach } from "./span.js";
import { hashOf } from "./word-table.js";

/** Caches a function of a word. The cache starts afresh when it is full, so memory stays bounded. */
export function memoize<Value extends object | string>(
  compute: (word: string) => Value,
  size = 30_000,
): (word: string) => Value {
  const cache = new Map<string, Value>();
  return (word) => {
    let value = cache.get(word);
    if (value === undefined) {
      if (cache.size >= size) cache.clear();
      const own = detach(word);
      value = compute(own);
      cache.set(own, value);
    }
    return value;
  };
}

const SLOTS = 2 ** 16;

/**
 * Like `memoize`, for a word that is given by its place in a text, which saves cutting it out. Each
 * word has two slots to be in; a newcomer takes the second, so frequent words keep the first.
 */
export function memoizeInPlace<Value>(
  compute: (word: string) => Value,
): (text: string, start: number, end: number) => Value {
  const slots = new Array<{ word: string; value: Value } | undefined>(2 * SLOTS).fill(undefined);
  return (text, start, end) => {
    const first = 2 * (hashOf(text, start, end) & (SLOTS - 1));
    for (let slot = first; slot < first + 2; slot++) {
      const entry = slots[slot];
      if (entry === undefined || entry.word.length !== end - start) continue;
      let at = start;
      while (at < end && entry.word.charCodeAt(at - start) === text.charCodeAt(at)) at++;
      if (at === end) return entry.value;
    }
    const word = detach(text.slice(start, end));
    const value = compute(word);
    slots[slots[first] === undefined ? first : first + 1] = { word, value };
    return value;
  };
}

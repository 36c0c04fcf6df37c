import { detach } from "./span.js";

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

const SLOTS = 2 ** 17;
/** The numbers of a slot: two hashes of its word, and its value. Four slots fill a line of the CPU's cache. */
const WIDTH = 4;
const WAYS = 4;

/**
 * Like `memoize`, for a 32-bit integer, and a word that is given by its place in a text. It keeps a
 * 64-bit hash in place of each word, so a look-up makes no string and reads one line of memory.
 */
export function memoizeInPlace(
  compute: (word: string) => number,
): (text: string, start: number, end: number) => number {
  const slots = new Int32Array(SLOTS * WIDTH);
  return (text, start, end) => {
    let low = 0x811c9dc5 | 0;
    let high = end - start;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(((high << 13) | (high >>> 19)) + code, 0x9e3779b1);
    }
    high |= 1;
    let slot = ((low ^ (low >>> 15)) & (SLOTS - WAYS)) * WIDTH;
    // A newcomer takes the first free slot or else the last, so the frequent words, which came early, stay.
    for (const last = slot + (WAYS - 1) * WIDTH; ; slot += WIDTH) {
      if (slots[slot] === low && slots[slot + 1] === high) return slots[slot + 2]!;
      if (slots[slot + 1] === 0 || slot === last) break;
    }
    const value = compute(text.slice(start, end));
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = value;
    return value;
  };
}

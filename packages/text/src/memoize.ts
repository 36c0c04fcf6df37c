import { detach } from "./span.js";

const CACHE_SIZE = 200_000;

/** Caches a function of a word. The cache starts afresh when it is full, so memory stays bounded. */
export function memoize<Value extends object | string>(
  compute: (word: string) => Value,
): (word: string) => Value {
  const cache = new Map<string, Value>();
  return (word) => {
    let value = cache.get(word);
    if (value === undefined) {
      if (cache.size >= CACHE_SIZE) cache.clear();
      const own = detach(word);
      value = compute(own);
      cache.set(own, value);
    }
    return value;
  };
}

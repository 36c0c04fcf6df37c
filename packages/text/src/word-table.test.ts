import fc from "fast-check";
import { expect, test } from "vitest";
import { memoizeInPlace } from "./memoize.js";
import { WordTable } from "./word-table.js";

const word = fc.stringMatching(/^[abé]{1,4}$/);

test("finds what an array does", () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), word, (words, wanted) => {
      const table = new WordTable(words.join(" "));
      expect(table.indexOf(wanted)).toBe(words.indexOf(wanted));
      expect(table.words()).toEqual(words);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a cache of words in place stays right when it overflows", () => {
  const numberAt = memoizeInPlace(Number);
  let wrong = 0;
  for (let number = 0; number < 400_000; number++) {
    const text = `#${number % 200_000}#`;
    wrong += numberAt(text, 1, text.length - 1) !== number % 200_000;
  }
  expect(wrong).toBe(0);
});

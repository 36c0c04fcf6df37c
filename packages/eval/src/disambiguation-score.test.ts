import { expect, test } from "vitest";
import { scoreDisambiguation } from "./disambiguation-score.js";
import { parseSciAd, parseSciAdDictionary } from "./sciad.js";

test("averages over the gold expansions; one that is never predicted has precision 1", () => {
  const rows = (letters, field) =>
    [...letters].map((letter, id) => ({ id: String(id), [field]: letter }));
  const score = scoreDisambiguation({
    gold: rows("aabc", "expansion"),
    predicted: rows("aaaz", "prediction"),
  });
  expect(score.precision).toBeCloseTo((2 / 3 + 1 + 1) / 3);
  expect(score.recall).toBeCloseTo(1 / 3);
  expect(score.f1).toBeCloseTo(16 / 33);
  expect(score.accuracy).toBe(0.5);
});

test("an acronym outside its sentence, and a file that is no dictionary, are named", () => {
  expect(() => parseSciAd('[{"id": "x", "tokens": ["a"], "acronym": 1}]')).toThrow(
    /of x is at 1, outside its 1 tokens/,
  );
  expect(() => parseSciAdDictionary('{"A": "b"}')).toThrow(/not a dictionary/);
});

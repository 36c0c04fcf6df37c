import { expect, test } from "vitest";
import { tally, vote } from "./vote.js";

const hits = [
  { item: "cat", similarity: 0.9 },
  { item: "dog", similarity: 0.6 },
  { item: "dog", similarity: 0.5 },
  { item: "cow", similarity: -1 },
];

test("votes are weighted by similarity, or as the caller says", () => {
  expect(tally(hits).map(({ label, share }) => [label, share])).toEqual([
    ["dog", 0.55],
    ["cat", 0.45],
    ["cow", 0],
  ]);
  expect(vote(hits, { weight: ({ similarity }) => similarity ** 5 })).toBe("cat");
  expect(vote(hits, { label: (item) => item[0], weight: () => 1 })).toBe("c");
});

test("it abstains when no hit is near enough or no label is clear enough", () => {
  expect(vote(hits, { minSimilarity: 0.7 })).toBe("cat");
  expect(vote(hits, { minSimilarity: 0.95 })).toBeUndefined();
  expect(vote(hits, { minShare: 0.6 })).toBeUndefined();
  expect(vote([])).toBeUndefined();
});

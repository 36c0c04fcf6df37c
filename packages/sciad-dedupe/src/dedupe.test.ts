import { expect, test } from "vitest";
import { dedupe } from "./dedupe.js";
import { duplicateStatistics } from "./statistics.js";

/** "a:x" is the sentence "a" with the label "x". */
const rows = (codes) =>
  codes.split(" ").map((code, id) => ({
    id: String(id),
    tokens: [code[0], "AB"],
    acronym: 1,
    expansion: code[2],
  }));
const ids = (examples) => examples.map(({ id }) => id).join("");

test.each([
  ["majority", "135"],
  ["first", "035"],
  ["drop", "35"],
])("the policy %s keeps %s", (conflicts, kept) => {
  const result = dedupe(rows("a:x a:y a:y b:x b:x c:x"), { conflicts });
  expect(ids(result.kept)).toBe(kept);
  expect(result.removed).toHaveLength(6 - kept.length);
  expect(result.conflicts.map(ids)).toEqual(["012"]);
});

test("what an earlier split holds is removed, also from a split without labels", () => {
  expect(ids(dedupe(rows("a b b c"), { against: rows("a:x") }).kept)).toBe("13");
});

test("the same sentence with the acronym elsewhere is no duplicate", () => {
  const [example] = rows("a:x");
  expect(dedupe([example, { ...example, acronym: 0 }]).removed).toEqual([]);
});

test("the paper's statistics", () => {
  expect(
    duplicateStatistics({ train: rows("a:x a:y b:x c:x e:x e:x"), dev: rows("a:x b:x c:y d:x") }),
  ).toMatchObject({
    devInTrain: { count: 3, of: 4 },
    severalLabels: { count: 2, of: 4, share: 0.5 },
    shareLabel: { count: 2, of: 3 },
    conflict: { count: 2, of: 3 },
  });
});

test("a majority is found among more duplicates than a call can take as arguments", () => {
  const examples = Array.from({ length: 200_000 }, (_, at) => ({
    id: String(at),
    tokens: ["RF"],
    acronym: 0,
    expansion: at % 3 === 0 ? "random forest" : "radio frequency",
  }));
  expect(dedupe(examples).kept).toEqual([examples[1]]);
});

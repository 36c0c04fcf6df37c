import { expect, test } from "vitest";
import { labelRuns, runsOf } from "./labels.js";

test("runs survive being labels, and one that overlaps is left out", () => {
  const runs = [
    { kind: "long", start: 0, end: 2 },
    { kind: "short", start: 3, end: 4 },
    { kind: "short", start: 4, end: 5 },
  ];
  const labels = labelRuns(5, [...runs, { kind: "short", start: 1, end: 3 }]);
  expect(labels).toEqual(["B-long", "I-long", "O", "B-short", "B-short"]);
  expect(runsOf(labels)).toEqual(runs);
});

import { expect, test } from "vitest";
import { fromTokens } from "./example.js";
import { WordEvidence } from "./word-evidence.js";

const row = (sentence, rest) => fromTokens({ tokens: sentence.split(" "), acronym: 1, ...rest });
const examples = [
  row("the RF beats Zorblat", { id: "a", expansion: "random forest" }),
  row("the RF signal fades", { id: "b", expansion: "radio frequency" }),
];
const nearest = (query) =>
  new WordEvidence(examples)
    .scores(query, ["random forest", "radio frequency"])
    .map(([cosine]) => cosine);

test("a shared rare word counts for its example's meaning", () => {
  const [forest, radio] = nearest(row("our RF and Zorblat"));
  expect(forest).toBeGreaterThan(0.3);
  expect(radio).toBe(0);
});

test("an example is not its own evidence", () => {
  expect(nearest(examples[0])[0]).toBe(0);
  expect(nearest({ ...examples[0], id: undefined })[0]).toBeCloseTo(1);
});

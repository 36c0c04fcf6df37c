import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadTagger } from "./load-tagger.js";

// Faults that users of other tools reported. The file is not part of the repository.
const file = process.env.SDU_HARD_CASES;
test.skipIf(!file)("every case of SDU_HARD_CASES gives exactly its pairs", async () => {
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const tagger = await loadTagger();
  const found = await tagger.tagAll(cases.map(({ text }) => text));
  expect(
    found.map(({ definitions }) =>
      definitions.map(({ shortForm, longForm }) => [shortForm.text, longForm.text]),
    ),
  ).toEqual(cases.map(({ pairs }) => pairs));
});

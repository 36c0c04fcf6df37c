import { expect, test } from "vitest";
import { splitSentences } from "./sentences.js";

test.each([
  ["One. Two? (Three.) Four", ["One.", "Two?", "(Three.)", "Four"]],
  [
    "Models, e.g. BERT, work. See Fig. 2 by J. Lee et al. Done",
    ["Models, e.g. BERT, work.", "See Fig. 2 by J. Lee et al. Done"],
  ],
  ["We grew E. coli at 3.5 degrees. mRNA rose.", ["We grew E. coli at 3.5 degrees.", "mRNA rose."]],
  ["A wrapped\nline\r\n\r\nA new paragraph", ["A wrapped\nline", "A new paragraph"]],
  [" \n", []],
])("%j", (text, expected) => {
  expect(splitSentences(text).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

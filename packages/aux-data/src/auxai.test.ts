import { loadTagger } from "@sdu/tagger";
import { expect, test } from "vitest";
import { collect } from "../../../testing/collect.js";
import { buildAuxAi, findCommonShortForms } from "./auxai.js";
import { collectPairs } from "./collect-pairs.js";
import { hideDefinition } from "./hide-definition.js";
import { mineDefinitions } from "./mine.js";
import { senseExamples } from "./sense-examples.js";

const corpus = [
  {
    id: "a",
    text: "Neural-networks (NNs) learn. An NN needs a GPU and a QZX. A neural network is big.",
  },
  {
    id: "b",
    text: "An NN runs. The heart rate (HR) and the hazard ratio (HR) differ, as HR shows.",
  },
];
const pairs = [{ shortForm: "NN", expansion: "neural network" }];

test("labels an acronym whose expansion is in the document, or that is common", async () => {
  const examples = await collect(buildAuxAi(corpus, { pairs, common: ["GPU"] }));
  expect(
    examples.map(({ id, labels, doubtful }) => [
      id,
      labels.map((label) => label[2] ?? ".").join(""),
      doubtful,
    ]),
  ).toEqual([
    ["a:0", "lll.s...", []],
    ["a:1", ".s..s....", [7]],
  ]);
});

test("a short form is common when enough documents spell it out", async () => {
  expect(await findCommonShortForms(corpus, { pairs, minDocuments: 1 })).toEqual(["NN"]);
  expect(await findCommonShortForms(corpus, { pairs, minDocuments: 2 })).toEqual([]);
});

test("mined definitions give pairs, and an example for each meaning", async () => {
  const tagger = await loadTagger();
  const mined = await collect(mineDefinitions(corpus, { tagger }));
  expect(
    mined
      .flatMap(senseExamples)
      .map(({ source, shortForm, expansion, mentions }) => [
        source,
        shortForm,
        expansion,
        mentions.length,
      ]),
  ).toEqual([
    ["a", "NN", "neural-network", 3],
    ["b", "HR", "heart rate", 3],
    ["b", "HR", "hazard ratio", 3],
  ]);
  expect(
    (await collectPairs(mineDefinitions(corpus, { tagger }), { minDocuments: 2 })).pairs,
  ).toHaveLength(3);
});

test("hiding a definition replaces every use of its long form", () => {
  const text = "Heart rates vary. A heart rate (HR) is an HR, or heart-rate (HR).";
  const definition = {
    longForm: { text: "heart rate", start: 20, end: 30 },
    shortForm: { text: "HR", start: 32, end: 34 },
  };
  const hidden = hideDefinition(text, definition);
  expect(hidden.text).toBe("HR vary. A HR is an HR, or HR.");
  expect(hidden.mention).toEqual({ text: "HR", start: 11, end: 13 });
  expect(hidden.mentions).toHaveLength(4);
  expect(hideDefinition(text, definition, { keepOtherUses: true }).text).toMatch(
    /^Heart rates vary. A HR is/,
  );
});

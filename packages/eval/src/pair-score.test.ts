import { expect, test } from "vitest";
import { parseBioc } from "./bioc.js";
import { scorePairs } from "./pair-score.js";

const BIOC = `<collection><document><id>7</id>
  <passage><text>Title</text></passage>
  <passage><text>A heart rate (HR) &lt; 60.</text>
    <annotation id="SF0"><text>HR</text></annotation><annotation id="LF0"><text>heart rate</text></annotation>
    <relation id="R0"><node refid="LF0" role="LongForm"/><node refid="SF0" role="ShortForm"/></relation>
  </passage></document></collection>`;

test("reads BioC", () => {
  expect(parseBioc(BIOC)).toEqual([
    {
      id: "7",
      text: "Title\n\nA heart rate (HR) < 60.",
      pairs: [{ shortForm: "HR", longForm: "heart rate" }],
    },
  ]);
  expect(() => parseBioc("<html/>")).toThrow(/no BioC documents/);
  expect(() => parseBioc(BIOC.replace('refid="SF0"', 'refid="x"'))).toThrow(/has no ShortForm/);
});

test("a pair counts once a document, ignoring case, spaces and punctuation", () => {
  const gold = parseBioc(BIOC)[0].pairs;
  const predicted = ["Heart-rate", "heart rate", "a heart rate"].map((longForm) => ({
    shortForm: "H.R.",
    longForm,
  }));
  expect(
    scorePairs([
      { gold, predicted },
      { gold, predicted: [] },
    ]),
  ).toMatchObject({ right: 1, predicted: 2, gold: 2, f1: 0.5 });
});

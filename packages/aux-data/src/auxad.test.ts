import { expect, test } from "vitest";
import { collect } from "../../../testing/collect.js";
import { buildAuxAd } from "./auxad.js";

const pairs = ["random forest", "radio frequency"].map((expansion) => ({
  shortForm: "RF",
  expansion,
}));
const corpus = [
  { id: "a", text: "Use Random Forests (RFs) now. The RF wins." },
  { id: "b", text: "An RF alone." },
  { id: "c", text: "A random forest. A radio frequency. Which RF?" },
];
const build = async (kinds) =>
  (await collect(buildAuxAd(corpus, { pairs, kinds }))).map(
    ({ tokens, acronym, expansion }) => `${tokens.join(" ")} @${acronym} ${expansion}`,
  );

test("the paper's recipe labels the other sentences of a document with one expansion", async () => {
  expect(await build()).toEqual(["The RF wins . @1 random forest"]);
});

test("substituted examples, documents and glosses are options, each with a limit for a meaning", async () => {
  expect(await build({ substituted: 1 })).toEqual([
    "Use RF now . @1 random forest",
    "A RF . @1 radio frequency",
  ]);
  expect(await build({ document: 1 })).toEqual([
    "Use RF now . The RF wins . @1 random forest",
    "A random forest . A RF . Which RF ? @5 radio frequency",
  ]);
  expect(await build({ gloss: 1 })).toEqual([
    "RF random forest @0 random forest",
    "RF radio frequency @0 radio frequency",
  ]);
});

import { loadTagger } from "@sdu/tagger";
import { spanOf } from "@sdu/text";
import { afterAll, expect, test } from "vitest";
import { mineDefinitions, senseExamples } from "./mining.js";

const tagger = await loadTagger();
afterAll(() => tagger.close());

async function examplesOf(document) {
  const { value } = await mineDefinitions([{ id: "a", ...document }], { tagger }).next();
  const examples = senseExamples(value);
  for (const { text, mentions, shortForm } of examples) {
    expect(new Set(mentions.map(({ start, end }) => text.slice(start, end)))).toEqual(
      new Set([shortForm]),
    );
  }
  return examples;
}
const textsOf = async (document) => (await examplesOf(document)).map(({ text }) => text);

test("a short text is its example's whole context, without the long form", async () => {
  expect(await textsOf({ text: "We grow a random forest (RF). The random forest wins." })).toEqual([
    "We grow a RF. The RF wins.",
  ]);
});

test("a long text gives the parts around the definition and the uses", async () => {
  const filler = "Nothing happens here. ".repeat(5000);
  const text = `${filler}We grow a random forest (RF). ${filler}The RF beats boosting. ${filler}`;
  const [example] = await examplesOf({ text });
  expect(example.text.length).toBeLessThan(6100);
  expect(example.text).toMatch(/We grow a RF\..*The RF beats boosting/s);
  expect(example.mentions).toHaveLength(2);
});

test("two meanings in one text each keep their own paragraphs", async () => {
  const text =
    "Watch the heart rate (HR).\n\nHR rises with effort.\n\nAsk human resources (HR).\n\nHR hires.";
  expect(await textsOf({ text })).toEqual([
    "Watch the HR.\n\nHR rises with effort.",
    "Ask HR.\n\nHR hires.",
  ]);
});

test("an entry of a glossary keeps its own words, and none of its neighbours'", async () => {
  const text = "Terms\n\nPR: purchase requisition\nDR: disaster recovery\n\nFinance signs each PR.";
  expect(await textsOf({ text })).toEqual([
    "PR: purchase requisition\n\nFinance signs each PR.",
    "DR: disaster recovery",
  ]);
});

test("markup's definitions count, with the descriptions in its glossary", async () => {
  const text = "Zed billing\nIt sends invoices.\n\nOther matters.";
  const definitions = [
    { shortForm: spanOf(text, 0, 3), longForm: spanOf(text, 4, 11), confidence: 1 },
  ];
  const regions = [{ kind: "glossary", start: 0, end: 30 }];
  expect(await examplesOf({ text, definitions, regions })).toMatchObject([
    { shortForm: "Zed", expansion: "billing", text: "Zed billing\nIt sends invoices." },
  ]);
});

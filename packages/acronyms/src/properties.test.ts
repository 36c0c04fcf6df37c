import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { anyText } from "../../../testing/texts.js";
import { load } from "./load.js";

const acronyms = await load({
  dictionary: { shortForm: "rpm", expansion: "revolutions per minute" },
});
afterAll(() => acronyms.close());

test("any string gives spans that slice it, and mentions in order that do not overlap", async () => {
  let found = 0;
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => {
      const { definitions, mentions, glossary } = await acronyms.analyze(text);
      const forms = definitions.flatMap(({ shortForm, longForm }) => [shortForm, longForm]);
      for (const span of [...forms, ...mentions]) {
        expect(span.text).not.toBe("");
        expect(text.slice(span.start, span.end)).toBe(span.text);
      }
      for (const [at, { start }] of mentions.entries())
        expect(start).toBeGreaterThanOrEqual(mentions[at - 1]?.end ?? 0);
      expect(glossary.reduce((sum, { count }) => sum + count, 0)).toBe(mentions.length);
      found += definitions.length;
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(found).toBeGreaterThan(100);
});

test("results do not depend on batching", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyText, { maxLength: 12 }), async (texts) => {
      const alone = [];
      for (const text of texts) alone.push(await acronyms.analyze(text));
      expect(await acronyms.analyzeAll(texts)).toEqual(alone);
    }),
    { seed: 1, numRuns: 40 },
  );
});

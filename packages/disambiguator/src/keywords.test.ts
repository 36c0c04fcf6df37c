import { expect, test } from "vitest";
import { KeywordFinder, keywordOverlap, packKeywords } from "./keywords.js";

test("only rare words other than the acronym count, and the rarest are kept", () => {
  const finder = new KeywordFinder([
    "the",
    ...Array.from({ length: 300 }, (_, at) => `w${at}`),
    "forest",
  ]);
  const packed = packKeywords(finder.find("The RFs forest Zorblat", "RF"), 1);
  const overlap = (text) => keywordOverlap(finder.find(text, "RF"), packed);
  expect(overlap("the RF forest")).toBe(0);
  expect(overlap("ZORBLAT")).toBeGreaterThan(overlap("zorblat forest"));
  expect(overlap("zorblat forest")).toBeGreaterThan(0);
});

import { WordTable } from "@sdu/text";
import { expect, test } from "vitest";
import { ContextReader } from "./context-reader.js";
import { packKeywords, unpackKeywords } from "./keywords.js";

test("only rare words other than the acronym count, and the rarest are kept", () => {
  const reader = new ContextReader(
    new WordTable(["the", ...Array.from({ length: 300 }, (_, at) => `w${at}`), "forest"].join(" ")),
  );
  const keywordsOf = (text) => reader.read(text.toLowerCase()).keywords;
  const kept = unpackKeywords(packKeywords(keywordsOf("The RFs forest Zorblat").around("RF"), 1));
  const overlap = (text) => keywordsOf(text).overlaps("RF", [kept])[0];
  expect(overlap("the RF forest")).toBe(0);
  expect(overlap("ZORBLAT")).toBeGreaterThan(overlap("zorblat forest"));
  expect(overlap("zorblat forest")).toBeGreaterThan(0);
});

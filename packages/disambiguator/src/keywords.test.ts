import { WordTable } from "@sdu/text";
import { expect, test } from "vitest";
import { ContextReader } from "./context-reader.js";
import { keywordOverlaps, packKeywords, unpackKeywords } from "./keywords.js";

test("only rare words other than the acronym count, and the rarest are kept", () => {
  const reader = new ContextReader(
    new WordTable(["the", ...Array.from({ length: 300 }, (_, at) => `w${at}`), "forest"].join(" ")),
  );
  const kept = unpackKeywords(packKeywords(reader.read("The forest Zorblat RF").keywords, 2));
  const overlap = (text) => keywordOverlaps(reader.read(text).keywords, "RF", [kept])[0];
  expect(overlap("the RF forest")).toBe(0);
  expect(overlap("ZORBLAT")).toBeGreaterThan(overlap("zorblat forest"));
  expect(overlap("zorblat forest")).toBeGreaterThan(0);
});

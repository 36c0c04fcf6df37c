import { expect, test } from "vitest";
import { splitWords } from "./words.js";

const words = (text) => splitWords(text).map((word) => word.text);

test("splits marks from words, and keeps dotted initialisms whole", () => {
  expect(words("The U.S. team's CNN-based (e.g., a.s.l.) 3.5")).toEqual(
    "The U.S. team 's CNN - based ( e.g. , a.s.l. ) 3 . 5".split(" "),
  );
});

test("offsets slice the untouched text", () => {
  const text = "🚀 Cafe\u0301\u00a0NASA’s\r\n𝒜B ЦМИ \ud800 x";
  const spans = splitWords(text);
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(words(text));
  expect(words(text)).toContain("Cafe\u0301");
});

test("a huge word loses no character", () => {
  const text = "é".repeat(3_000_000);
  expect(words(text).join("")).toHaveLength(text.length);
});

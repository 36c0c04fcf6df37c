import { expect, test } from "vitest";
import { json, jsonLines } from "./json.js";

const mentions = Array.from({ length: 3000 }, (_, start) => ({
  text: "QZX",
  start,
  alternatives: start % 2 ? [] : [{ expansion: "two\nlines", confidence: 0.5 }],
}));

test.each([undefined, "a\nb"])("a large result comes in pieces of the same JSON: %j", (text) => {
  const result = { id: 7, definitions: [], mentions, glossary: [{ count: 1 }], text };
  const pieces = [...jsonLines.result(result, 0)];
  expect(pieces).toContain(`,${JSON.stringify(mentions[1])}`);
  expect(pieces.join("")).toBe(`${JSON.stringify(result)}\n`);
  const array = [...json.result(result, 0), ...json.result(result, 1), json.end(2)].join("");
  expect(array).toBe(`${JSON.stringify([result, result], null, 2)}\n`);
});

import { expect, test } from "vitest";
import { readOne } from "../testing/read-one.js";

test.each([
  ["a.txt", "one\r\ntwo\rand AB", 3, 5],
  ["a.jsonl", '\n{"kind": "text", "text": "\\"é\\"\\n AB"}', 2, 35],
  ["a.jsonl", '{"text":"\\u00e9\\t AB"}', 1, 19],
  ["a.csv", 'id,text\nAB,"a ""b"" AB"', 2, 13],
  ["a.csv", 'note,text\r\n"one\r\ntwo","three\r\nand AB"', 4, 5],
])("%s needs no source map: %j", async (name, source, line, column) => {
  const { at, sourceMap, file } = await readOne(name, source);
  expect([at("AB"), sourceMap, file]).toEqual([{ line, column }, undefined, name]);
});

import { expect, test } from "vitest";
import { blocksOf } from "./blocks.js";

const WRAPPED = "This line is long enough to have been wrapped by\r\nan editor.";
const LIST = "These are the things that the robot has to do next:\n- pick\n- place";
const blocks = (text, regions) =>
  blocksOf({ text, regions }).map(({ kind, start, end }) => [kind, text.slice(start, end)]);

test("only wrapped prose loses its line breaks", () => {
  expect(blocks(`\n${WRAPPED}\r\n \r\n${LIST}\n\n\n  roses are red\nviolets are blue\n`)).toEqual([
    ["flowing", WRAPPED],
    ["lines", LIST],
    ["lines", "  roses are red\nviolets are blue"],
  ]);
});

test("a heading is a block of its own, whatever other regions there are", () => {
  const regions = [
    { kind: "abstract", start: 0, end: 13 },
    { kind: "heading", start: 4, end: 9 },
    { kind: "heading", start: 5, end: 7 },
  ];
  expect(blocks("one\nTitle\ntwo", regions)).toEqual([
    ["lines", "one"],
    ["heading", "Title"],
    ["lines", "two"],
  ]);
});

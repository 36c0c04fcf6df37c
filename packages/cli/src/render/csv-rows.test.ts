import { expect, test } from "vitest";
import { csvRows } from "./csv-rows.js";

test("quotes what needs it, and leaves numbers and gaps alone", () => {
  expect(csvRows([["TGF-β", 'a "b", c', "d; e", -0.5, undefined], ["x"]])).toBe(
    'TGF-β,"a ""b"", c","d; e",-0.5,\nx\n',
  );
  expect(csvRows([])).toBe("");
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["＝1", "'＝1"],
  ["\t=1", "' =1"],
  ["a\n=1", "a =1"],
  ["a;=1", `"a;'=1"`],
  ["a\x1b[2J", "a\\u001b[2J"],
])("keeps %j as text", (cell, written) => {
  expect(csvRows([[cell]])).toBe(`${written}\n`);
});

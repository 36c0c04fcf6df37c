import { expect, test } from "vitest";
import { parseSciAdDictionary, parseSciAi } from "./index.js";

test("a byte-order mark makes no difference", () => {
  expect(parseSciAi('\ufeff[{"id": "a", "tokens": []}]')).toEqual([{ id: "a", tokens: [] }]);
  expect(parseSciAdDictionary('\ufeff{"RF": ["x"]}')).toEqual(new Map([["RF", ["x"]]]));
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainPieces } from "./plain-pieces.js";
import { createWordPieces } from "./word-pieces.js";

test.each(["model-en/model/encoder/pieces.json", "tagger/fixtures/bert/tokenizer.json"])(
  "gives the library's ids for %s",
  (file) => {
    const json = JSON.parse(readFileSync(new URL(`../../${file}`, import.meta.url)));
    const pieces = createWordPieces(json);
    expect(plainPieces(json)("the")).toEqual(pieces.encodeText("the"));
    const words = fc.oneof(
      fc.stringMatching(/^[A-Za-z\d]{1,14}$/),
      fc.string({ maxLength: 3 }),
      fc.string({
        maxLength: 4,
        unit: fc
          .oneof(fc.integer({ min: 32, max: 0x530 }), fc.integer({ min: 0x2000, max: 0x2300 }))
          .map((code) => String.fromCharCode(code)),
      }),
      fc.constantFrom("constructor", "[CLS]", "ΟΔΟΣ", "İ", "’s", "a".repeat(101)),
    );
    fc.assert(
      fc.property(words, (word) => {
        expect(pieces.encode(word)).toEqual(pieces.encodeText(word));
      }),
      { seed: 1, numRuns: 4000 },
    );
  },
);

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainPieces } from "./plain-pieces.js";
import { createWordPieces } from "./word-pieces.js";

test.each(["model-en/model/encoder", "tagger/fixtures/bert"])(
  "gives the library's ids for %s",
  (folder) => {
    const json = JSON.parse(
      readFileSync(new URL(`../../${folder}/tokenizer.json`, import.meta.url)),
    );
    const pieces = createWordPieces(json);
    expect(plainPieces(json)("the")).toEqual(pieces.encodeText("the"));
    const words = fc.oneof(
      fc.stringMatching(/^[A-Za-z\d]{1,14}$/),
      fc.string({ maxLength: 3 }),
      fc.constantFrom("constructor", "a".repeat(101)),
    );
    fc.assert(
      fc.property(words, (word) => {
        expect(pieces.encode(word)).toEqual(pieces.encodeText(word));
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
);

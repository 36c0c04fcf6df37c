import fc from "fast-check";
import { expect, test } from "vitest";
import { align } from "./align.js";
import { scoreRuns } from "./run-scores.js";

const word = fc
  .record({
    letters: fc.stringMatching(/^[a-fA-C]{1,4}$/),
    alias: fc.constantFrom(undefined, "2"),
    minor: fc.boolean(),
  })
  .map((parts) => ({ ...parts, lower: parts.letters.toLowerCase(), joined: false }));

test("scores every run as aligning it alone does, in both directions", () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a-f2]{1,5}$/),
      fc.array(word, { maxLength: 6 }),
      fc.constantFrom(1, -1),
      (short, words, step) => {
        const alone = words.map((_, at) => {
          const run = words.slice(0, at + 1);
          return align(short, step > 0 ? run : run.reverse()).at(-1)?.score ?? 0;
        });
        expect(scoreRuns(short, words, step).map(({ score }) => score)).toEqual(alone);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

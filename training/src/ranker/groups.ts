import { type BiocDocument, pairKey } from "@sdu/eval";
import { type Choice, listChoices, spanOfRun } from "@sdu/tagger/training";
import { type Range, splitSentences } from "@sdu/text";
import type { RankerExample } from "./example.js";

/** A choice, and the index of its right candidate or -1 for none. */
export interface Group {
  readonly choice: Choice;
  readonly answer: number;
}

function choicesOf(text: string): Choice[] {
  return splitSentences(text).flatMap((sentence) => listChoices(text, sentence));
}

/** The choices about an example's short form. One that lacks the right long form has no answer. */
export function exampleGroups({ text, shortForm, longForm }: RankerExample): Group[] {
  const same = (a: Range, b: Range | undefined): boolean => a.start === b?.start && a.end === b.end;
  const groups = choicesOf(text)
    .filter((choice) => same(spanOfRun(text, choice.tokens, choice.short), shortForm))
    .map((choice) => {
      const answer = choice.candidates.findIndex((run) =>
        same(spanOfRun(text, choice.tokens, run), longForm),
      );
      return { choice, answer };
    });
  // A definition that the candidates miss must not be taught as a sentence without one.
  return longForm && groups.every(({ answer }) => answer < 0) ? [] : groups;
}

/** Every choice of a record in which all definitions are marked. */
export function goldGroups({ text, pairs }: BiocDocument): Group[] {
  const gold = new Set(pairs.map(pairKey));
  return choicesOf(text).map((choice) => {
    const answer = choice.candidates.findIndex((run) =>
      gold.has(
        pairKey({
          shortForm: choice.shortForm,
          longForm: spanOfRun(text, choice.tokens, run).text,
        }),
      ),
    );
    return { choice, answer };
  });
}

import type { Range } from "@sdu/text";

/** A sentence, a possible short form in it, and its long form if the sentence defines it. */
export interface RankerExample {
  readonly text: string;
  readonly shortForm: Range;
  readonly longForm?: Range;
}

/** An example whose sentence is a definition. */
export type Positive = Required<RankerExample>;

export function isPositive(example: RankerExample): example is Positive {
  return example.longForm !== undefined;
}

export function sliceOf({ text }: RankerExample, range: Range): string {
  return text.slice(range.start, range.end);
}

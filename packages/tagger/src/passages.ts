import {
  type Definition,
  indexAt,
  type Label,
  type LabelledRun,
  labelRuns,
  type Range,
  type Span,
} from "@sdu/text";
import { splitWindows } from "./windows.js";
import type { Passage } from "./word-tagger.js";

/** A passage, and where its words are in their text. */
export interface PlacedPassage extends Passage {
  readonly spans: readonly Span[];
  /** The indexes of the words that it answers for. The others are context. */
  readonly core: Range;
}

const WINDOW = 192;
const MARGIN = 32;

/** The words that a range of their text touches, as half-open indexes. */
export function wordRange(words: readonly Span[], { start, end }: Range): Range {
  const last = indexAt(words, end - 1);
  return {
    start: indexAt(words, start),
    end: words[last] && words[last].start < end ? last + 1 : last,
  };
}

/** A label for each word, from the sorted definitions of their text. */
export function definitionLabels(
  words: readonly Span[],
  definitions: readonly Definition[],
): Label[] {
  const runs = (kind: LabelledRun["kind"], form: "shortForm" | "longForm"): LabelledRun[] =>
    definitions.map((definition) => ({ kind, ...wordRange(words, definition[form]) }));
  // Long forms go first, since one can hold a short form that was defined before it.
  return labelRuns(words.length, [...runs("long", "longForm"), ...runs("short", "shortForm")]);
}

/** A sentence as one passage or, if it is long, as several that overlap. */
export function toPassages(words: readonly Span[], hints: readonly Label[]): PlacedPassage[] {
  return splitWindows(words.length, WINDOW, MARGIN).map(({ start, end, core }) => {
    const spans = words.slice(start, end);
    return {
      words: spans.map((word) => word.text),
      hints: hints.slice(start, end),
      spans,
      core: { start: core.start - start, end: core.end - start },
    };
  });
}

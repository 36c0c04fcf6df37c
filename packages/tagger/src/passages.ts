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
function wordRange(words: readonly Span[], { start, end }: Range): Range {
  const last = indexAt(words, end - 1);
  return {
    start: indexAt(words, start),
    end: words[last] && words[last].start < end ? last + 1 : last,
  };
}

/** A label for each word, from the forms in their text. */
export function formLabels(
  words: readonly Span[],
  forms: Readonly<Record<"shortForms" | "longForms", readonly Range[]>>,
): Label[] {
  const runs = (kind: LabelledRun["kind"], ranges: readonly Range[]): LabelledRun[] =>
    ranges.map((range) => ({ kind, ...wordRange(words, range) }));
  // Long forms go first, since one can hold a short form that was defined before it.
  return labelRuns(words.length, [
    ...runs("long", forms.longForms),
    ...runs("short", forms.shortForms),
  ]);
}

/** A label for each word, from the definitions of their text. */
export function definitionLabels(
  words: readonly Span[],
  definitions: readonly Definition[],
): Label[] {
  return formLabels(words, {
    shortForms: definitions.map(({ shortForm }) => shortForm),
    longForms: definitions.map(({ longForm }) => longForm),
  });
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

import { type Range, type Sentence, type Span, splitSentences, splitWords } from "@sdu/text";
import { splitWindows } from "./windows.js";

/** A part of a text, split. Offsets index the whole text. */
export interface Section {
  readonly text: string;
  readonly words: readonly Span[];
  readonly sentences: readonly Sentence[];
  /** It answers for what starts here. The rest is context. */
  readonly core: Range;
}

/** In characters. A split text takes about 20 times its own memory, so a long one is split in parts. */
export const SECTION_LENGTH = 32_000;
const MARGIN = 1500;

/** The sections of a text, to go through any number of times. A short text is split only once. */
export function sectionsOf(text: string): Iterable<Section> {
  const split = (window: Range & { core: Range }): Section => {
    const words = splitWords(text, window);
    return { text, words, sentences: splitSentences(text, words), core: window.core };
  };
  const windows = splitWindows(text.length, SECTION_LENGTH, MARGIN);
  if (windows.length <= 1) return windows.map(split);
  return {
    *[Symbol.iterator]() {
      for (const window of windows) yield split(window);
    },
  };
}

/** Whether a range starts in the part that a section or a passage answers for. */
export function startsIn({ start }: Range, core: Range): boolean {
  return start >= core.start && start < core.end;
}

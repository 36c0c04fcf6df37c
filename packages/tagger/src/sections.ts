import { indexAt, type Range, type Span, sentenceRanges, splitWords } from "@sdu/text";
import { splitWindows } from "./windows.js";

/** In characters. A long text is read in parts, so that memory stays small. */
const SECTION_LENGTH = 32_000;
const MARGIN = 1500;

/** A capital, or anything but ASCII, that does not start a word. */
const MARK = /[A-Z\x80-\uffff](?<=[^\s(].)/g;

/** A part of a text. Offsets index the whole text. Most words never matter, so it is split on demand. */
export class Section implements Range {
  readonly start: number;
  readonly end: number;
  /** It answers for what starts here. The rest is context. */
  readonly core: Range;
  /** The words of each run between spaces that could hold an acronym: `(CNN-based),` gives six. */
  readonly marked: readonly Span[];
  #sentences: readonly Range[] | undefined;

  constructor(
    readonly text: string,
    { start, end, core }: Range & { readonly core: Range },
  ) {
    this.start = start;
    this.end = end;
    this.core = core;
    this.marked = markedWords(text, start, end);
  }

  /** The sentence that holds a word, as far as it lies in the section. */
  sentenceAt(offset: number): Range {
    this.#sentences ??= sentenceRanges(this.text, this);
    return this.#sentences[Math.min(indexAt(this.#sentences, offset), this.#sentences.length - 1)]!;
  }
}

function markedWords(text: string, from: number, to: number): Span[] {
  const part = text.slice(from, to);
  const words: Span[] = [];
  for (MARK.lastIndex = 0; MARK.test(part); ) {
    let start = MARK.lastIndex - 1;
    let end = start;
    while (start > 0 && part.charCodeAt(start - 1) > 32) start--;
    while (end < part.length && part.charCodeAt(end) > 32) end++;
    MARK.lastIndex = end;
    for (const word of splitWords(text, { start: from + start, end: from + end })) words.push(word);
  }
  return words;
}

/** The sections of a text, to go through any number of times. A short text is scanned only once. */
export function sectionsOf(text: string): Iterable<Section> {
  const windows = splitWindows(text.length, SECTION_LENGTH, MARGIN);
  if (windows.length <= 1) return windows.map((window) => new Section(text, window));
  return {
    *[Symbol.iterator]() {
      for (const window of windows) yield new Section(text, window);
    },
  };
}

/** Whether a range starts in the part that a section or a passage answers for. */
export function startsIn({ start }: Range, core: Range): boolean {
  return start >= core.start && start < core.end;
}

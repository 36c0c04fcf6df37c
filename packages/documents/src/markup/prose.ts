import type { Range, Region } from "@sdu/text";

/** Where a definition's two forms are. */
export type Pair = Readonly<Record<"shortForm" | "longForm", Range>>;

/** A short form, and the long form that an attribute gives it at a `place` in the source. */
export interface Abbreviation extends Range {
  readonly title: string;
  readonly place: number;
}

/** A heading. Its section runs to the next heading whose `level` is no higher a number. */
export interface Heading extends Range {
  readonly level: number;
}

/** A table or a list of terms, as the cells of each row. */
export interface Table extends Range {
  readonly rows: readonly (readonly Range[])[];
  /** A list of terms is running prose unless it is a glossary. */
  readonly isList?: boolean;
}

/** Stands for code, maths or an address, so that the words on its two sides stay apart. */
export const OMITTED = "…";

/** Whether raised text is the mark of a note or a citation, which would join the word before it. */
export function isNoteMark(raised: string): boolean {
  return /^[\d,–*∗†‡§[\] -]{1,20}$/.test(raised);
}

/** A line break that is only wrapping. It becomes a space unless a glossary line follows. */
export const WRAP = "\r";

/** What can stand between two words. Where several meet, the last in this list wins. */
const SEPARATORS = ["", " ", WRAP, "\t", "\n", "\n\n"] as const;

/** Anything but words with single spaces: other white space, invisible characters, addresses. */
const IRREGULAR =
  /(\s{2,}|[^\S ]|^ | $)|[\u00ad\u200b\u2060]|((?:\b(?:https?|ftp|file):\/\/|\bwww\.(?=\w)|\bmailto:)[^\s<>]*[^\s<>.,;:!?)\]}"'”’])/g;

/**
 * Collects the prose of a document, and what its markup says about it. A `place` is whatever the
 * format counts in: an offset in the source, a page or a paragraph. Ranges may begin with a
 * separator, which `finish` trims.
 */
export class Prose {
  /** The offset in the text at which each run starts, and its place. */
  readonly starts: number[] = [];
  readonly places: number[] = [];
  readonly headings: Heading[] = [];
  readonly regions: Region[] = [];
  readonly tables: Table[] = [];
  readonly abbreviations: Abbreviation[] = [];
  readonly definitions: Pair[] = [];
  length = 0;
  readonly #parts: string[] = [];
  readonly #counts: "characters" | "units";
  #pending = 0;

  /** `counts` says whether a place advances with each character, or is a page or a paragraph. */
  constructor(counts: "characters" | "units" = "characters") {
    this.#counts = counts;
  }

  /** Adds text that starts at `place`. Its white space collapses, as in a browser. */
  write(text: string, place: number): void {
    const step = this.#counts === "characters" ? 1 : 0;
    let start = 0;
    for (const { 0: found, 1: space, 2: address, index } of text.matchAll(IRREGULAR)) {
      this.#add(text.slice(start, index), place + step * start);
      if (space) this.separate(/[\r\n]/.test(space) ? WRAP : " ");
      else if (address) this.omit(place + step * index);
      start = index + found.length;
    }
    this.#add(text.slice(start), place + step * start);
  }

  /** Marks where something that is not prose was left out of a sentence. */
  omit(place: number): void {
    if (this.#parts.at(-1) !== OMITTED || SEPARATORS[this.#pending] === "\n\n")
      this.#add(OMITTED, place);
  }

  /** Asks for white space before the next word. The default ends a block. */
  separate(separator: (typeof SEPARATORS)[number] = "\n\n"): void {
    this.#pending = Math.max(this.#pending, SEPARATORS.indexOf(separator));
  }

  /** Takes back a space that was asked for, when what it stood before is left out. */
  dropSpace(): void {
    if (SEPARATORS[this.#pending] === " " || SEPARATORS[this.#pending] === WRAP) this.#pending = 0;
  }

  /** The range of what `action` writes. */
  range(action: () => void): Range {
    const start = this.length;
    action();
    return { start, end: this.length };
  }

  /** The range of what `action` writes, which is set apart from its neighbours by blank lines. */
  block(action: () => void): Range {
    this.separate();
    const range = this.range(action);
    this.separate();
    return range;
  }

  /** The text so far. */
  toString(): string {
    return this.#parts.join("");
  }

  #add(words: string, place: number): void {
    if (!words) return;
    // Touching the mark, a name would be taken together with it.
    if (this.#parts.at(-1) === OMITTED && /^[\p{Lu}\p{N}]/u.test(words)) this.separate(" ");
    const separator = this.length > 0 ? SEPARATORS[this.#pending]! : "";
    const start = this.length + separator.length;
    const advance = this.#counts === "characters" ? start - (this.starts.at(-1) ?? 0) : 0;
    // A run never crosses a line of the source, so that its columns can be counted.
    const isNewLine = this.#counts === "characters" && this.#pending > 1;
    if (isNewLine || place !== (this.places.at(-1) ?? Number.NaN) + advance) {
      this.starts.push(start);
      this.places.push(place);
    }
    if (separator) this.#parts.push(separator);
    this.#parts.push(words);
    this.length = start + words.length;
    this.#pending = 0;
  }
}

import { indexAt, isHyphen, type Span, shortFormKey, spanOf, splitWords } from "@sdu/text";
import type { Section } from "./sections.js";
import { isFunctionWord } from "./word-classes.js";

/** A letter that makes another acronym of the one it is joined to: `R-CNN`, `TGF-β`. */
const VARIANT_LETTER = /^[\p{Lu}\p{Script=Greek}]$/u;
const DOTTED = /\./;

/** Short forms to look for, whatever their shape. */
export class KnownForms {
  readonly keys = new Set<string>();
  /** For each first character's code, the lengths in words that a form can have, longest first. */
  readonly lengths = new Map<number, number[]>();
  /** Whether each is among a section's marked words: it has no space, and a capital inside it. */
  isMarked = true;

  constructor(forms: Iterable<string>) {
    for (const form of forms) {
      this.keys.add(shortFormKey(form));
      this.isMarked &&= /[^\s(][A-Z]/.test(form) && !/\s/.test(form);
      const lengths = this.lengths.get(form.charCodeAt(0)) ?? [];
      const { length } = splitWords(form);
      if (length > 0 && !lengths.includes(length)) lengths.push(length);
      this.lengths.set(
        form.charCodeAt(0),
        lengths.sort((a, b) => b - a),
      );
    }
  }

  /** The longest of them that starts at the word `first`. */
  at(text: string, words: readonly Span[], first: number): Span | undefined {
    const word = words[first]!;
    const lengths = this.lengths.get(word.text.charCodeAt(0));
    if (!lengths) return undefined;
    for (const length of lengths) {
      const last = first + length - 1;
      if (last >= words.length) continue;
      const form = last === first ? word : spanOf(text, word.start, words[last]!.end);
      if (this.keys.has(shortFormKey(form.text)) && isUse(words, first, last)) return form;
    }
    return undefined;
  }
}

/**
 * Every use of known forms in a section, in order; of nested ones, the longest. `sites` are the
 * short forms of the text's definitions, in order.
 */
export function findKnownForms(
  section: Section,
  sites: readonly Span[],
  known: readonly KnownForms[],
): Span[] {
  const forms: Span[] = [];
  const lists = known.filter(({ keys }) => keys.size > 0);
  if (lists.length === 0) return forms;
  const { text } = section;
  const words = lists.every(({ isMarked }) => isMarked)
    ? section.marked
    : splitWords(text, section);
  let next = indexAt(sites, section.start);
  let end = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    let form: Span | undefined;
    if (next < sites.length && sites[next]!.start < word.end) {
      form = sites[next++]!;
      // A definition's own short form outranks a use that runs into it.
      while (form.start < (forms.at(-1)?.end ?? 0)) forms.pop();
    } else if (word.start >= end) {
      for (const list of lists) {
        const use = list.at(text, words, index);
        if (use && use.end > (form?.end ?? 0)) form = use;
      }
    }
    if (!form) continue;
    forms.push(form);
    end = form.end;
  }
  return forms;
}

/** Whether words that spell a known form are a use of it, not a common word or part of another acronym. */
function isUse(words: readonly Span[], first: number, last: number): boolean {
  const joined = (edge: number, step: 1 | -1): string | undefined => {
    const [a, b, c] = [words[edge]!, words[edge + step], words[edge + 2 * step]];
    const touch =
      b && c && Math.abs(c.start - a.start) === b.text.length + (step > 0 ? a : c).text.length;
    return touch && isHyphen(b.text) ? c.text : undefined;
  };
  if ([joined(first, -1), joined(last, 1)].some((part) => VARIANT_LETTER.test(part ?? "")))
    return false;
  const { text } = words[first]!;
  if (first < last || DOTTED.test(text)) return true;
  const lower = text.toLowerCase();
  const opensSentence = /^[.?!:]?$/.test(words[first - 1]?.text ?? "");
  if (isFunctionWord(lower) && text.slice(1) === lower.slice(1))
    return text !== lower && !opensSentence;
  // A lone letter in a compound is that compound's own: T-cell, X-ray.
  return text.length > 1 || (joined(first, -1) ?? joined(last, 1)) === undefined;
}

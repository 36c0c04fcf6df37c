import { type Definition, isHyphen, type Span, shortFormKey, spanOf, splitWords } from "@sdu/text";
import { isFunctionWord } from "./word-classes.js";

/** A letter that makes another acronym of the one it is joined to: `R-CNN`, `TGF-β`. */
const VARIANT_LETTER = /^[\p{Lu}\p{Script=Greek}]$/u;
const DOTTED = /\./;

/** Short forms to look for, whatever their shape. */
export class KnownForms {
  readonly keys = new Set<string>();
  /** For each first character, the lengths in words that a form can have, longest first. */
  readonly lengths = new Map<string | undefined, number[]>();

  constructor(forms: Iterable<string>) {
    for (const form of forms) {
      this.keys.add(shortFormKey(form));
      const all = new Set([...(this.lengths.get(form[0]) ?? []), splitWords(form).length]);
      this.lengths.set(
        form[0],
        [...all].sort((a, b) => b - a),
      );
    }
  }
}

/** Every use of the short forms that a text defines or that are `listed`, in order; of nested ones, the longest. */
export function findKnownForms(
  text: string,
  words: readonly Span[],
  definitions: readonly Definition[],
  listed?: KnownForms,
): Span[] {
  if (definitions.length === 0 && !listed) return [];
  const sites = new Map(definitions.map(({ shortForm }) => [shortForm.start, shortForm]));
  const defined = new KnownForms(definitions.map(({ shortForm }) => shortForm.text));
  const formAt = (first: number, { keys, lengths }: KnownForms): Span | undefined => {
    const { start, text: word } = words[first]!;
    for (const length of lengths.get(word[0]) ?? []) {
      const last = first + length - 1;
      const form = words[last] && spanOf(text, start, words[last].end);
      if (form && keys.has(shortFormKey(form.text)) && isUse(words, first, last)) return form;
    }
    return undefined;
  };
  const forms: Span[] = [];
  for (const [index, { start }] of words.entries()) {
    const site = sites.get(start);
    // A definition's own short form outranks a use that runs into it.
    while (site && start < (forms.at(-1)?.end ?? 0)) forms.pop();
    const form =
      start < (forms.at(-1)?.end ?? 0)
        ? undefined
        : (site ?? longer(formAt(index, defined), listed && formAt(index, listed)));
    if (form) forms.push(form);
  }
  return forms;
}

const longer = (a: Span | undefined, b: Span | undefined): Span | undefined =>
  b && b.end > (a?.end ?? 0) ? b : a;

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

import { type Definition, isHyphen, type Span, shortFormKey, spanOf, splitWords } from "@sdu/text";
import { isFunctionWord } from "./word-classes.js";

/** A letter that makes another acronym of the one it is joined to: `R-CNN`, `TGF-β`. */
const VARIANT_LETTER = /^[\p{Lu}\p{Script=Greek}]$/u;
const DOTTED = /\./;

/** Every use of the short forms that a text defines, in order, the longest form first where they nest. */
export function findDefinedForms(
  text: string,
  words: readonly Span[],
  definitions: readonly Definition[],
): Span[] {
  if (definitions.length === 0) return [];
  const keys = new Set<string>();
  const sites = new Map<number, Span>();
  /** For each first character, the lengths in words that a form can have, longest first. */
  const lengths = new Map<string, number[]>();
  for (const { shortForm } of definitions) {
    keys.add(shortFormKey(shortForm.text));
    sites.set(shortForm.start, shortForm);
    const known = lengths.get(shortForm.text[0]!) ?? [];
    const all = new Set([...known, splitWords(shortForm.text).length]);
    lengths.set(
      shortForm.text[0]!,
      [...all].sort((a, b) => b - a),
    );
  }
  const formAt = (first: number): Span | undefined => {
    const { start, text: word } = words[first]!;
    for (const length of lengths.get(word[0]!) ?? []) {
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
    const form = start < (forms.at(-1)?.end ?? 0) ? undefined : (site ?? formAt(index));
    if (form) forms.push(form);
  }
  return forms;
}

/** Whether words that spell a defined form are a use of it, not a common word or part of another acronym. */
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

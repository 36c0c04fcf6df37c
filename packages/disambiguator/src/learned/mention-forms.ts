import { isRomanNumeral, looksLikeShortForm } from "@sdu/text";

/** Among rarer words are abbreviations that jargon does write in lower case, such as `capex`. */
const COMMON_WORDS = 10_000;
const WORD = /^(?=.*[aeiouyAEIOUY])\p{L}\p{Ll}+$/u;

/**
 * Those of an index's forms that are mentions wherever they stand: not `map` or `II`. An index
 * without authority leaves acronyms to the tagger, since someone has coined `NOT` and `THE` too.
 * `words` are a corpus's words in lower case, the most frequent first.
 */
export function mentionForms(
  forms: readonly string[],
  options: { words: readonly string[]; hasAuthority: boolean },
): string[] {
  const { words, hasAuthority } = options;
  const candidates = forms.filter(
    (form) => !isRomanNumeral(form) && (hasAuthority || !looksLikeShortForm(form)),
  );
  if (!candidates.some((form) => WORD.test(form))) return candidates;
  const ordinary = new Set(hasAuthority ? words.slice(0, COMMON_WORDS) : words);
  return candidates.filter((form) => !(WORD.test(form) && ordinary.has(form.toLowerCase())));
}

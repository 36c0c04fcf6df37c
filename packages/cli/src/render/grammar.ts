import pluralize from "pluralize";

/** The noun in "degree of freedom" and "point-of-interest", or else the last word. */
const HEAD = /\p{L}+(?= (?:of|on|in|for|per) |(?<!\bout)-of-\S+$|$)/u;
const VOWEL_SOUND = /^(?:[aeiou]|h(?:our|onest|onou?r|eir)|[fhlmnrsx](?![a-z])|8|1[18](?!\d))/i;
const CONSONANT_SOUND =
  /^(?:e[uw]|onc?e\b|u(?![a-z])|uni(?![mn]|de)|unani|u[bfgkrstv][aeiou]|ukr)/i;
/** A word that is read letter by letter. */
const INITIALISM = /^\p{Ll}?\p{Lu}{2,3}(?!\p{L})/u;

/** A noun phrase in the plural. One that is a plural already stays as it is. */
export function plural(phrase: string): string {
  return phrase.replace(HEAD, (noun) => (INITIALISM.test(noun) ? `${noun}s` : pluralize(noun)));
}

/** The indefinite article that goes before a phrase. */
export function articleFor(phrase: string): "a" | "an" {
  const sound = INITIALISM.test(phrase) ? phrase[0]! : phrase.normalize("NFD");
  return VOWEL_SOUND.test(sound) && !CONSONANT_SOUND.test(sound) ? "an" : "a";
}

/** A phrase as it starts a sentence. A word with capitals of its own, like `mRNA`, stays. */
export function capitalized(phrase: string): string {
  return phrase.replace(/^[a-zà-ÿ](?=\p{Ll}*(?!\p{L}))/u, (letter) => letter.toUpperCase());
}

const PLURAL = /(?<=\p{Lu}.*[\p{Lu}\p{N}.]|\p{Ll}\p{Lu}.*[^su])s$|(?<=\p{Lu}[SX])es$/u;
const POSSESSIVE = /['’]s$/;
const PRINTABLE_ASCII = /^[!-~]*$/;
const ITS_OWN_KEY = /^[A-Za-z\d-]*[A-Z\da-rt-z]$/;
const HYPHENS = /[\u2010\u2011\u2013\u2212]/g;

/** Folds the ways of typing the same characters: ligatures, accents, hyphens and white space. */
export function normalizeCharacters(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[\u00ad\u200b-\u200f\u2060]/g, "")
    .replace(HYPHENS, "-")
    .replace(/\s+/g, " ");
}

/** A short form without its plural or possessive ending: `CNN` for `CNNs` and `CNN's`. */
export function singularShortForm(shortForm: string): string {
  const normal = normalizeCharacters(shortForm);
  if (!normal.endsWith("s")) return normal;
  return POSSESSIVE.test(normal) ? normal.slice(0, -2) : normal.replace(PLURAL, "");
}

/** Equal for spellings of one acronym: `U.S.` and `US`, `CNNs` and `CNN`. Case is kept. */
export function shortFormKey(shortForm: string): string {
  if (ITS_OWN_KEY.test(shortForm)) return shortForm;
  const singular = singularShortForm(shortForm);
  // Without its dots, a lower-case form could be an ordinary word: a.s. and as.
  return singular.includes(".") && /^(?:\p{Lu}\.)+\p{Lu}\.?$/u.test(singular)
    ? singular.replaceAll(".", "")
    : singular;
}

const TWO_CAPITALS = /\p{Lu}[^\p{Lu}]*\p{Lu}|^\p{Ll}{1,3}\p{Lu}\p{N}*$|^\p{N}\p{Lu}$/u;

/** A quick test that most words fail: a capital, or anything but ASCII, after the first character. */
export function mayHaveInnerCapital(word: string): boolean {
  for (let at = 1; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code >= 65 && (code <= 90 || code >= 128)) return true;
  }
  return false;
}

/** Whether a word has the shape of an acronym (`CNN`, `mRNA`, `3D`), whatever it turns out to be. */
export function looksLikeShortForm(word: string): boolean {
  return word.length <= 20 && mayHaveInnerCapital(word) && TWO_CAPITALS.test(word);
}

/** Whether a word is a Roman numeral below 40, in either case. Higher ones are mostly acronyms. */
export function isRomanNumeral(word: string): boolean {
  return /^(?=.)(?:X{0,3}(?:IX|IV|V?I{0,3})|x{0,3}(?:ix|iv|v?i{0,3}))$/.test(word);
}

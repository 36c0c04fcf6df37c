import { isAlphanumeric, singularShortForm } from "@sdu/text";
import { isFunctionWord } from "../word-classes.js";
import type { Token } from "./tokens.js";

const GREEK_LETTERS = "αβγδεζηθικλμνξοπρςστυφχψω";
const GREEK_NAMES =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron
  pi rho sigma sigma tau upsilon phi chi psi omega`.split(/\s+/);

const NUMBER_WORDS = [
  "zero",
  "one first single mono i",
  "two second double dual to ii",
  "three third triple iii",
  "four fourth for iv",
  "five fifth v",
  "six sixth vi",
  "seven seventh vii",
  "eight eighth viii",
  "nine ninth ix",
];

/** Words that stand for a character that they do not start with. */
const ALIASES: ReadonlyMap<string, string> = new Map([
  ...NUMBER_WORDS.flatMap((words, digit) =>
    words.split(" ").map((word) => [word, String(digit)] as const),
  ),
  ["and", "&"],
  ["everything", "x"],
  ["sodium", "n"],
  ["potassium", "k"],
  ["iron", "f"],
  ["current", "i"],
]);

/** The character that a word, in lower case, can stand for besides its initial. */
export function aliasOf(word: string): string | undefined {
  if (word.startsWith("ex") || word.startsWith("cross") || word.startsWith("trans")) return "x";
  return ALIASES.get(word);
}

/** A word's letters and digits, without accents and with Greek letters named. Case is kept. */
export function lettersOf(word: string): string {
  if (word.length === 1 && !isAlphanumeric(word)) return word === "&" ? word : "";
  if (/^[A-Za-z\d&]+$/.test(word)) return word;
  return word
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}&]/gu, "")
    .replace(
      /[α-ω]/gi,
      (letter) => GREEK_NAMES[GREEK_LETTERS.indexOf(letter.toLowerCase())] ?? letter,
    );
}

/** The characters of a short form that its long form should account for. */
export function shortFormLetters(shortForm: string): string {
  return lettersOf(singularShortForm(shortForm));
}

/** `WWWC` for `W3C`, if that many words in a row near `anchor` start with the letter. */
export function spellOutRepeats(letters: string, tokens: readonly Token[], anchor: number): string {
  if (!/[2-5]/.test(letters)) return letters;
  return letters.replace(/(\p{Lu})([2-5])(?!\d)/u, (written, letter: string, times: string) => {
    const near = tokens.slice(Math.max(0, anchor - 12), anchor + 12);
    // In E2E, the digit is a word.
    if (near.some(({ lower }) => ALIASES.get(lower) === times)) return written;
    const words = near.filter(
      ({ text, lower }) => /^\p{L}+$/u.test(text) && !isFunctionWord(lower),
    );
    const repeated = letter.repeat(Number(times));
    return words
      .map(({ lower }) => lower[0])
      .join("")
      .includes(repeated.toLowerCase())
      ? repeated
      : written;
  });
}

/** Whether a word is a number, a lone letter or a Greek one, which a name starts with but its acronym often lacks. */
export function isAffix(lower: string): boolean {
  return /^(?:\d+|.|alpha|beta|gamma|delta|omega)$/.test(lower);
}

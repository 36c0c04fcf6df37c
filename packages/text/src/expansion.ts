import { memoize } from "./memoize.js";
import { normalizeCharacters, shortFormKey, singularShortForm } from "./short-form.js";

const IRREGULAR: ReadonlyMap<string, string> = new Map(
  Object.entries({
    analyses: "analysis",
    appendices: "appendix",
    automata: "automaton",
    axes: "axis",
    biases: "bias",
    buses: "bus",
    caches: "cache",
    children: "child",
    criteria: "criterion",
    diagnoses: "diagnosis",
    equilibria: "equilibrium",
    gases: "gas",
    hypotheses: "hypothesis",
    indices: "index",
    lenses: "lens",
    loci: "locus",
    matrices: "matrix",
    nuclei: "nucleus",
    series: "series",
    species: "species",
    spectra: "spectrum",
    vertices: "vertex",
    viruses: "virus",
  }),
);

function singularWord(word: string): string {
  const irregular = IRREGULAR.get(word.toLowerCase());
  if (irregular) return word[0] + irregular.slice(1);
  if (word.length < 4 || !word.endsWith("s") || /(?:ss|us|is|bias|lens|Bayes)$/i.test(word)) {
    return word;
  }
  if (/..ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|ch|sh)es$/.test(word) ? -2 : -1);
}

/**
 * Equal for two expansions of the same meaning: those that match apart from case, spaces,
 * punctuation, plurals and -ise or -ize.
 */
export const expansionKey: (expansion: string) => string = memoize((expansion) => {
  const words = normalizeCharacters(expansion)
    .toLowerCase()
    .replace(/['’]s\b/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? [])
    .map(singularWord)
    .join("")
    .replace(/([iy])z/g, "$1s");
});

/** Equal for the spellings of one meaning of one acronym. */
export function meaningKey(shortForm: string, expansion: string): string {
  return `${shortFormKey(shortForm)}\n${expansionKey(expansion)}`;
}

/** What a corpus knows of a word, given in lower case. */
export interface WordKnowledge {
  /** Whether it is in use at all. */
  has(word: string): boolean;
  /** Whether it is usually written in lower case, unlike a name. */
  isOrdinary(word: string): boolean;
}

/** Words of ASCII letters with one space or hyphen between them: nothing to mend. */
const PLAIN = /^[A-Za-z]{1,40}(?:[ -][A-Za-z]{1,40}){0,20}$/;
const BROKEN_WORD = /(\p{L}+)[-\u2010\u00ad]\s+(?!(?:and|or|to)\b)(\p{L}+)/gu;
const MARKUP = /\\[a-z]+(?=\{)|\\(?:bf|it|em|sc|tt|rm)\b|[{}*"“”`]|\\(?=[&%\s-])/g;
const HEAD_BEFORE_PREPOSITION = /\p{L}+(?=[ -](?:of|on|in|for)[ -])/u;
const LAST_WORD = /\p{L}+$/u;
/** In "mixture of experts", the last word stays a plural however many mixtures there are. */
const OF_ONE_WORD = /[ -]of[ -]\p{L}+$/u;

/** A phrase with its head in the singular: the last word, or the one before a preposition. */
function singularPhrase(phrase: string): string {
  const last = OF_ONE_WORD.test(phrase) ? phrase : phrase.replace(LAST_WORD, singularWord);
  return last === phrase ? phrase.replace(HEAD_BEFORE_PREPOSITION, singularWord) : last;
}

/**
 * The normal spelling of a long form: on one line, without markup or a PDF's hyphenation, singular
 * if the short form is a plural, and without the capital that starting a sentence gave it.
 */
export function normalExpansion(
  longForm: string,
  options: { shortForm: string; words?: WordKnowledge },
): string {
  const { shortForm, words } = options;
  const unbroken = PLAIN.test(longForm)
    ? undefined
    : longForm.replace(BROKEN_WORD, (_, head: string, tail: string) => {
        const known = (word: string): boolean => words?.has(word.toLowerCase()) ?? false;
        const compound =
          /^\p{Lu}/u.test(tail) || (!known(head + tail) && known(head) && known(tail));
        return compound ? `${head}-${tail}` : head + tail;
      });
  let text =
    unbroken === undefined
      ? longForm
      : normalizeCharacters(unbroken.replace(MARKUP, "").replaceAll("~", " ")).trim();
  if (singularShortForm(shortForm) !== normalizeCharacters(shortForm)) text = singularPhrase(text);
  const [, first, rest] = /^(\p{Lu}\p{Ll}+)(?!\p{L})(.*)$/u.exec(text) ?? [];
  if (first === undefined || /(?<!\p{L})\p{Lu}\p{Ll}/u.test(rest!)) return text;
  return (words?.isOrdinary(first.toLowerCase()) ?? true) ? first.toLowerCase() + rest : text;
}

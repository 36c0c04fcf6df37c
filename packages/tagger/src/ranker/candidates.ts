import { isAlphanumeric, isHyphen, mayHaveInnerCapital, type Sentence, type Span } from "@sdu/text";
import { isFunctionWord } from "../word-classes.js";
import { type AlignedWord, align, type Match } from "./align.js";
import { bracketSites } from "./bracket-sites.js";
import { aliasOf, lettersOf, shortFormLetters, spellOutRepeats } from "./letters.js";
import { isListLabel } from "./list-labels.js";
import { acronymAt, proseSites } from "./prose-sites.js";
import { bracketStep, type Run, type Site } from "./site.js";
import { joinTokens, type Token, tokenize } from "./tokens.js";

/** One guess at the long form of a site. */
export interface Candidate extends Run {
  readonly words: readonly AlignedWord[];
  readonly matches: readonly Match[];
}

/** A site with every long form that it could have, shortest first. At most one is right. */
export interface Choice extends Site {
  readonly tokens: readonly Token[];
  readonly shortForm: string;
  /** The characters of the short form that are aligned, in their own case. */
  readonly letters: string;
  readonly candidates: readonly Candidate[];
}

const MOST_WORDS = 18;
const MOST_TOKENS = 48;
const LONGEST_WORD = 80;

/** The places in a sentence of `text` that are laid out like a definition, found in linear time. */
export function listSites(text: string, sentence: Sentence): { tokens: Token[]; sites: Site[] } {
  const sites: Site[] = [];
  if (!sentence.words.some(mayStartSite)) return { tokens: [], sites };
  const tokens = tokenize(text, sentence.words);
  for (let index = 0; index < tokens.length; index++) {
    if (bracketStep(tokens[index]!.text) > 0) sites.push(...bracketSites(tokens, index));
    else {
      const short = acronymAt(tokens, index);
      if (short) sites.push(...proseSites(tokens, short));
    }
  }
  return { tokens, sites };
}

/** Whether a word is a bracket, or could be part of an acronym: `CNN`, or the `D` of `R&D`. */
function mayStartSite({ text, start }: Span, index: number, words: readonly Span[]): boolean {
  if (text.length > 1) return mayHaveInnerCapital(text);
  return bracketStep(text) > 0 || (index > 0 && words[index - 1]!.end === start && text >= "A");
}

/** A site with its candidates, unless it has none. */
export function choiceAt(tokens: readonly Token[], site: Site): Choice | undefined {
  const { layout, short, anchor, cued } = site;
  const shortForm = joinTokens(tokens, short.first, short.last);
  if (isListLabel(shortForm, tokens, short.first)) return undefined;
  const letters = spellOutRepeats(shortFormLetters(shortForm), tokens, anchor);
  let candidates = listCandidates(tokens, site, letters.toLowerCase());
  // (iv) is a label too, unless it shortens one word: intravenous.
  if (shortForm === "iv")
    candidates = candidates.filter(
      ({ words, matches }) => words.length === 1 && matches.length === 2,
    );
  if (candidates.length === 0) return undefined;
  return { layout, short, anchor, cued, tokens, shortForm, letters, candidates };
}

/** Every site of a sentence that has a candidate. */
export function listChoices(text: string, sentence: Sentence): Choice[] {
  const { tokens, sites } = listSites(text, sentence);
  return sites.flatMap((site) => choiceAt(tokens, site) ?? []);
}

function listCandidates(tokens: readonly Token[], site: Site, short: string): Candidate[] {
  const step = site.anchor < site.short.first ? -1 : 1;
  if (step < 0 && /^[,:\\=]$/.test(tokens[site.anchor]!.text)) return [];
  const mostWords = Math.min(MOST_WORDS, short.length + 5 + Math.min(short.length, 3));
  const candidates: Candidate[] = [];
  let words: AlignedWord[] = [];
  let counted = 0;
  let depth = 0;
  for (let edge = site.anchor; Math.abs(edge - site.anchor) < MOST_TOKENS; edge += step) {
    const token = tokens[edge];
    if (!token || token.text.length > LONGEST_WORD || token.text === ";") break;
    depth += bracketStep(token.text) * step;
    if (depth < 0) break;
    const letters = lettersOf(token.text);
    if (letters) {
      // The numbers and lone letters of a chemical name do not use up the window.
      if (letters.length > 1 && !/^\d/.test(letters) && ++counted > mostWords) break;
      const lower = letters.toLowerCase();
      const word = {
        letters,
        lower,
        alias: aliasOf(lower),
        minor: isMinor(tokens, edge),
        joined: isJoined(tokens, edge),
      };
      words = step < 0 ? [word, ...words] : [...words, word];
    }
    const canStart = words.length > 0 && (isLenient(site) || holds(words[0]!, short[0]!));
    if (step > 0 && words.length > 0 && !canStart) break;
    if (depth === 0 && canStart && isEdge(tokens, edge, step)) {
      const matches = align(short, words);
      const [first, last] = step < 0 ? [edge, site.anchor] : [site.anchor, edge];
      if (isViable(site, short, matches)) candidates.push({ first, last, words, matches });
    }
    if (site.layout === "listed" && tokens[edge + 1]?.gap === "line") break;
  }
  return candidates;
}

/** Whether a token is a function word that an acronym would skip, unlike that in `sign-on` or `in-context`. */
function isMinor(tokens: readonly Token[], index: number): boolean {
  if (!isFunctionWord(tokens[index]!.lower)) return false;
  const hyphenAt = (at: number): boolean => tokens[at]?.gap === "none" && isHyphen(tokens[at].text);
  return hyphenAt(index - 1) === hyphenAt(index + 1);
}

function isJoined(tokens: readonly Token[], index: number): boolean {
  return tokens[index]!.gap === "none" && tokens[index - 1]!.gap === "none";
}

/** Whether a long form can start (`step` -1) or end (`step` 1) at this token. */
function isEdge(tokens: readonly Token[], index: number, step: 1 | -1): boolean {
  const { text, gap } = tokens[index]!;
  if (step > 0)
    return isAlphanumeric(text) || (bracketStep(text) < 0 && tokens[index - 1]!.gap === "none");
  if (isAlphanumeric(text)) return gap !== "none" || !isInFormula(tokens[index - 1]!);
  const attached = tokens[index + 1]?.gap === "none" && gap !== "none";
  return attached && (text === "$" || (bracketStep(text) > 0 && startsFormula(tokens, index)));
}

/** Whether a mark and the token that touches it are one word: `1,25`, `$k$`, `\alpha`. */
function isInFormula({ text, gap }: Token): boolean {
  return "$\\".includes(text) || (".,'".includes(text) && gap === "none");
}

/** Whether this bracket is the start of a chemical name: `(2S)-`, `[3H]thymidine`. */
function startsFormula(tokens: readonly Token[], open: number): boolean {
  const close = tokens.slice(open, open + 8).findIndex((token) => bracketStep(token.text) < 0);
  const after = tokens[open + close + 1];
  return close > 0 && after?.gap === "none" && (isHyphen(after.text) || isAlphanumeric(after.text));
}

const holds = ({ lower, alias }: AlignedWord, character: string): boolean =>
  alias === character || lower.includes(character);

/** Without brackets, most sites are plain prose, so more is asked of their candidates. */
const isLenient = ({ layout }: Site): boolean =>
  layout === "bracketed" || layout === "explained" || layout === "listed";

/** Drops what no model would accept. */
function isViable(site: Site, short: string, matches: readonly Match[]): boolean {
  const first = matches[0];
  if (!first) return false;
  if (isLenient(site)) return matches.length * 3 >= short.length;
  return first.word === 0 && first.letter === 0 && matches.length * 4 >= short.length * 3;
}

import { isAlphanumeric, isHyphen, type Sentence } from "@sdu/text";
import { isFunctionWord } from "../word-classes.js";
import { type AlignedWord, align, type Match } from "./align.js";
import { bracketSites } from "./bracket-sites.js";
import { startsWithDigit } from "./characters.js";
import { aliasOf, lettersOf, shortFormLetters, spellOutRepeats } from "./letters.js";
import { isListLabel } from "./list-labels.js";
import { acronymAt, proseSites } from "./prose-sites.js";
import { type RunScore, scoreRuns } from "./run-scores.js";
import { bracketStep, type Run, type Site } from "./site.js";
import { joinTokens, type Token, tokenAt, tokenize } from "./tokens.js";

/** One guess at the long form of a site. */
export interface Candidate extends Run, Pick<RunScore, "score"> {
  /** How many of its choice's words it has. */
  readonly length: number;
  /** Whether it holds every letter, the first of them as an initial. */
  readonly isSound: boolean;
}

/** A site with every long form that it could have, shortest first. At most one is right. */
export interface Choice extends Site {
  readonly tokens: readonly Token[];
  readonly shortForm: string;
  /** The characters of the short form that are aligned, in their own case. */
  readonly letters: string;
  /** -1 if the long form comes first. */
  readonly step: 1 | -1;
  /** The words that a long form could have, from the anchor outwards. */
  readonly words: readonly AlignedWord[];
  readonly candidates: readonly Candidate[];
}

/** A candidate's words in the order of the text, and where the short form's letters are in them. */
export interface Alignment {
  readonly words: readonly AlignedWord[];
  readonly matches: readonly Match[];
}

const MOST_WORDS = 18;
const MOST_TOKENS = 48;
const LONGEST_WORD = 80;

/** The sites that start at a token: a bracket, or an acronym. */
export function sitesAt(tokens: readonly Token[], index: number): Site[] {
  if (bracketStep(tokens[index]!.text) > 0) return bracketSites(tokens, index);
  const short = acronymAt(tokens, index);
  return short ? proseSites(tokens, short) : [];
}

/** A site with its candidates, unless it has none. */
export function choiceAt(tokens: readonly Token[], site: Site): Choice | undefined {
  const { layout, short, anchor, cued } = site;
  const step = anchor < short.first ? -1 : 1;
  if (step < 0 && /^[,:\\=]$/.test(tokens[anchor]!.text)) return undefined;
  const shortForm = joinTokens(tokens, short.first, short.last);
  if (isListLabel(shortForm, tokens, short.first)) return undefined;
  const letters = spellOutRepeats(shortFormLetters(shortForm), tokens, anchor);
  const { words, edges } = walk(tokens, site, step, letters.length);
  const runs = scoreRuns(letters.toLowerCase(), words, step);
  const candidates: Candidate[] = [];
  for (const { edge, length } of edges) {
    const run = runs[length - 1]!;
    // (iv) is a label too, unless it shortens one word: intravenous.
    const isLabel = shortForm === "iv" && (length > 1 || run.matched < 2);
    if (isLabel || !isViable(site, letters, run)) continue;
    const isSound = run.matched === letters.length && run.startsAtInitial;
    candidates.push({
      first: Math.min(edge, anchor),
      last: Math.max(edge, anchor),
      length,
      score: run.score,
      isSound,
    });
  }
  if (candidates.length === 0) return undefined;
  return { layout, short, anchor, cued, tokens, shortForm, letters, step, words, candidates };
}

/** Every site of a sentence that has a candidate. */
export function listChoices(text: string, sentence: Sentence): Choice[] {
  const tokens = tokenize(text, sentence.words);
  return tokens
    .flatMap((_, index) => sitesAt(tokens, index))
    .flatMap((site) => choiceAt(tokens, site) ?? []);
}

export function alignmentOf(choice: Choice, { length }: Candidate): Alignment {
  const words = choice.words.slice(0, length);
  if (choice.step < 0) words.reverse();
  return { words, matches: align(choice.letters.toLowerCase(), words) };
}

/** The words from a site's anchor outwards, and each token at which a long form could stop. */
function walk(
  tokens: readonly Token[],
  site: Site,
  step: 1 | -1,
  letterCount: number,
): { words: AlignedWord[]; edges: { edge: number; length: number }[] } {
  const mostWords = Math.min(MOST_WORDS, letterCount + 5 + Math.min(letterCount, 3));
  const words: AlignedWord[] = [];
  const edges: { edge: number; length: number }[] = [];
  let counted = 0;
  let depth = 0;
  for (let edge = site.anchor; edge >= 0 && edge < tokens.length; edge += step) {
    const token = tokens[edge]!;
    if (Math.abs(edge - site.anchor) >= MOST_TOKENS) break;
    if (token.text.length > LONGEST_WORD || token.text === ";" || token.text === "…") break;
    depth += bracketStep(token.text) * step;
    if (depth < 0) break;
    const letters = lettersOf(token.text);
    if (letters) {
      // The numbers and lone letters of a chemical name do not use up the window.
      if (letters.length > 1 && !startsWithDigit(letters) && ++counted > mostWords) break;
      const lower = letters === token.text ? token.lower : letters.toLowerCase();
      words.push({
        letters,
        lower,
        alias: aliasOf(lower),
        minor: isMinor(tokens, edge),
        joined: isJoined(tokens, edge),
      });
    }
    if (depth === 0 && words.length > 0 && isEdge(tokens, edge, step))
      edges.push({ edge, length: words.length });
    if (site.layout === "listed" && tokenAt(tokens, edge + 1)?.gap === "line") break;
  }
  return { words, edges };
}

/** Whether a token is a function word that an acronym would skip, unlike that in `sign-on` or `in-context`. */
function isMinor(tokens: readonly Token[], index: number): boolean {
  if (!isFunctionWord(tokens[index]!.lower)) return false;
  const hyphenAt = (at: number): boolean =>
    tokenAt(tokens, at)?.gap === "none" && isHyphen(tokens[at]!.text);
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
  const attached = tokenAt(tokens, index + 1)?.gap === "none" && gap !== "none";
  return attached && (text === "$" || (bracketStep(text) > 0 && startsFormula(tokens, index)));
}

/** Whether a mark and the token that touches it are one word: `1,25`, `$k$`, `\alpha`. */
function isInFormula({ text, gap }: Token): boolean {
  return "$\\".includes(text) || (".,'".includes(text) && gap === "none");
}

/** Whether this bracket is the start of a chemical name: `(2S)-`, `[3H]thymidine`. */
function startsFormula(tokens: readonly Token[], open: number): boolean {
  const close = tokens.slice(open, open + 8).findIndex((token) => bracketStep(token.text) < 0);
  const after = tokenAt(tokens, open + close + 1);
  return close > 0 && after?.gap === "none" && (isHyphen(after.text) || isAlphanumeric(after.text));
}

/** Drops what no model would accept. Without brackets, most sites are plain prose, so more is asked. */
function isViable(
  { layout }: Site,
  { length }: string,
  { matched, startsAtHead }: RunScore,
): boolean {
  if (matched === 0) return false;
  if (layout === "bracketed" || layout === "explained" || layout === "listed")
    return matched * 3 >= length;
  return startsAtHead && matched * 4 >= length * 3;
}

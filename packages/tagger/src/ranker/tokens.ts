import { isAlphanumeric, isHyphen, type Span } from "@sdu/text";
import { wordSet } from "../word-classes.js";

/** The white space before a token. `wide` is a tab or several spaces: a gap between columns. */
export type Gap = "none" | "space" | "wide" | "line";

/** A word as a reader sees it. Its `text` can differ from the range that it covers. */
export interface Token {
  text: string;
  lower: string;
  readonly start: number;
  end: number;
  readonly gap: Gap;
}

const FONT_COMMANDS = wordSet(`
  textbf textit texttt textsc textsf textrm text emph underline uline mathbf mathrm mathsf mathtt
  mathit bf it em sc sf tt rm`);
const SUSPENDED = wordSet("and or to");
const LOWER_CASE = /^\p{Ll}+$/u;

function gapOf(text: string, from: number, to: number): Gap {
  if (from === to) return "none";
  if (to - from === 1 && text[from] === " ") return "space";
  const gap = text.slice(from, to);
  if (/[\n\r]/.test(gap)) return "line";
  return /\t|\s\s/.test(gap) ? "wide" : "space";
}

/**
 * The tokens of a sentence: its words without TeX font commands, which abstracts often hold, and
 * with the words that a command (`\textbf{F}ast`) or a line's end (`compo- nent`) cut made whole.
 */
export function tokenize(text: string, words: readonly Span[]): Token[] {
  const tokens: Token[] = [];
  const hasTex = words.some((word) => word.text === "\\");
  const isCommand = (index: number): boolean =>
    hasTex && words[index]?.text === "\\" && FONT_COMMANDS.has(words[index + 1]?.text ?? "");
  let openGroups = 0;
  let skipped: { gap: Gap; start: number } | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    let gap = index === 0 ? "line" : gapOf(text, words[index - 1]!.end, word.start);
    const opens = word.text === "{" && (isCommand(index - 2) || isCommand(index + 1));
    const closes = word.text === "}" && openGroups > 0;
    if (opens || closes || isCommand(index) || isCommand(index - 1)) {
      openGroups += Number(opens) - Number(closes);
      if (!skipped || gap !== "none") skipped = { gap, start: word.start };
      continue;
    }
    if (skipped && (gap === "none" || isCommand(index - 2))) gap = skipped.gap;
    const isCut = skipped && words[index + 1]?.text === "}" && touchesWord(words, index + 2);
    const start = isCut ? skipped!.start : word.start;
    const glued = skipped !== undefined && gap === "none" && isAlphanumeric(word.text);
    skipped = undefined;
    const hyphenated = gap !== "none" && endsInBrokenWord(tokens) && continuesWord(word.text);
    if (hyphenated) tokens.pop();
    const previous = hyphenated || glued ? tokens.at(-1) : undefined;
    if (previous && (hyphenated || isAlphanumeric(previous.text))) {
      previous.text += word.text;
      previous.lower += word.text.toLowerCase();
      previous.end = word.end;
    } else {
      tokens.push({ text: word.text, lower: word.text.toLowerCase(), start, end: word.end, gap });
    }
  }
  return tokens;
}

function touchesWord(words: readonly Span[], index: number): boolean {
  const word = words[index];
  return word !== undefined && word.start === words[index - 1]!.end && isAlphanumeric(word.text);
}

function endsInBrokenWord(tokens: readonly Token[]): boolean {
  if (tokens.length < 2) return false;
  const hyphen = tokens[tokens.length - 1]!;
  if (hyphen.gap !== "none" || !isHyphen(hyphen.text)) return false;
  const head = tokens[tokens.length - 2]!.text;
  return head.length < 40 && /\p{L}\p{Ll}$/u.test(head);
}

function continuesWord(word: string): boolean {
  return LOWER_CASE.test(word) && !SUSPENDED.has(word);
}

/** The tokens from `first` to `last`, with one space wherever the text has white space. */
export function joinTokens(tokens: readonly Token[], first: number, last: number): string {
  let text = tokens[first]!.text;
  for (let index = first + 1; index <= last; index++) {
    const token = tokens[index]!;
    text += token.gap === "none" ? token.text : ` ${token.text}`;
  }
  return text;
}

/** The token at an index, if there is one. Reading past either end of an array is slow. */
export function tokenAt(tokens: readonly Token[], index: number): Token | undefined {
  return index >= 0 && index < tokens.length ? tokens[index] : undefined;
}

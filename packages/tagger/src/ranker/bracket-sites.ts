import { isAlphanumeric, looksLikeShortForm } from "@sdu/text";
import { ARTICLES, wordSet } from "../word-classes.js";
import { namingCue, spellingCue } from "./cues.js";
import { bracketStep, isWrapper, type Layout, type Run, type Site } from "./site.js";
import { joinTokens, type Token, tokenAt } from "./tokens.js";

const LONGEST_BRACKET = 80;
const LONGEST_SHORT_FORM = 16;
const TRAILING_CUES = wordSet("for in hereafter hereinafter henceforth below see cf");
const NEVER_IN_SHORT_FORM =
  /[=<>%≤≥±?!@"“”]|:\/\/|^\p{N}[\p{N}.,]* |^(?:i\.e|e\.g|cf|etc|resp|viz|vs)\b/u;

/** The bracket that matches the one at `index`, looking a bounded way in the direction of `step`. */
function matchingBracket(
  tokens: readonly Token[],
  index: number,
  step: 1 | -1,
): number | undefined {
  let depth = 0;
  for (let at = index; tokenAt(tokens, at) && Math.abs(at - index) <= LONGEST_BRACKET; at += step) {
    depth += bracketStep(tokens[at]!.text);
    if (depth === 0) return at;
  }
  return undefined;
}

/** The parts of a bracket's contents, between its commas, semicolons, colons and dashes. */
function partsOf(tokens: readonly Token[], open: number, close: number): Run[] {
  const parts: Run[] = [];
  let first = open + 1;
  let depth = 0;
  for (let index = first; index <= close; index++) {
    const { text, gap } = tokens[index]!;
    depth += bracketStep(text);
    const next = tokenAt(tokens, index + 1);
    const spaced = next?.gap !== "none" || isWrapper(next.text);
    const separates =
      text === ";" || (spaced && (",:".includes(text) || (gap !== "none" && "-–—".includes(text))));
    if (index === close || (depth === 0 && separates)) {
      if (index > first) parts.push({ first, last: index - 1 });
      first = index + 1;
    }
  }
  return parts;
}

/** The short form in a part of a bracket, without cue words, quotes, a link or a citation. */
function shortFormIn(tokens: readonly Token[], part: Run): (Run & { cued: boolean }) | undefined {
  const cue = namingCue(tokens, part.first, 1);
  let first = Math.min(part.first + cue.length, part.last);
  let cued = first > part.first && (cue.names || tokens[part.first]!.lower === "or");
  let last = first;
  while (last < part.last && !endsShortForm(tokens, last + 1)) last++;
  cued ||= last < part.last && namingCue(tokens, last + 1, 1).names;
  if (tokens[first]!.text === "[" && tokens[last]!.text === ")") {
    const label = matchingBracket(tokens, first, 1);
    if (label !== undefined && tokenAt(tokens, label + 1)?.text === "(")
      [first, last] = [first + 1, label - 1];
  }
  for (; first < last && isWrapper(tokens[first]!.text); first++) cued = true;
  if (isWrapper(tokenAt(tokens, first - 1)?.text)) {
    cued = true;
    while (last > first && isWrapper(tokens[last]!.text)) last--;
  }
  if (last - first >= 2 && tokens[first]!.text === "$" && tokens[last]!.text === "$") {
    [first, last] = [first + 1, last - 1];
  }
  if (last > first && /^['’]s$/.test(tokens[last]!.text)) last--;
  return isPossibleShortForm(tokens, { first, last }) ? { first, last, cued } : undefined;
}

function endsShortForm(tokens: readonly Token[], index: number): boolean {
  const { text, gap } = tokens[index]!;
  if (gap === "none") return text === "~";
  return TRAILING_CUES.has(text) || text === "or" || text === "[" || text === "\\";
}

function isPossibleShortForm(tokens: readonly Token[], { first, last }: Run): boolean {
  if (last < first || last - first >= LONGEST_SHORT_FORM) return false;
  const text = joinTokens(tokens, first, last);
  if (/^[A-Z][A-Za-z\d-]{0,23}$/.test(text)) return true;
  if (text.length > 24 || !/\p{L}/u.test(text) || NEVER_IN_SHORT_FORM.test(text)) return false;
  const chunks = text.split(" ").length;
  if (!/\p{Lu}/u.test(text)) return chunks === 1 && text.length <= 10;
  return chunks <= 3 && !/ (?:and|vs\.?|et) /.test(text);
}

/** The last token of a long form that ends before `index`, skipping quotes and one citation. */
export function anchorBefore(tokens: readonly Token[], index: number): number {
  let anchor = index - 1;
  if (bracketStep(tokenAt(tokens, anchor)?.text) < 0) {
    const open = matchingBracket(tokens, anchor, -1) ?? 0;
    if (tokenAt(tokens, open - 1)?.text === "]" && tokens[open]!.gap === "none") anchor = open - 2;
    else if (/^cite/.test(tokenAt(tokens, open - 1)?.text ?? "")) anchor = open - 3;
    else if (open > 0 && isCitation(tokens, open, anchor)) anchor = open - 1;
  }
  while (
    isWrapper(tokenAt(tokens, anchor)?.text) ||
    /^(?:['’]s|[~,®™])$/.test(tokenAt(tokens, anchor)?.text ?? "")
  ) {
    anchor--;
  }
  return anchor;
}

function isCitation(tokens: readonly Token[], open: number, close: number): boolean {
  const text = joinTokens(tokens, open, close);
  return (
    /^\[[\d,– -]+\]$/.test(text) || (tokens[open]!.gap !== "none" && /\b(?:19|20)\d\d\b/.test(text))
  );
}

/** The first token of a long form that starts at or after `index`, skipping quotes and an article. */
export function anchorAfter(tokens: readonly Token[], index: number): number {
  let anchor = index;
  while (
    isWrapper(tokenAt(tokens, anchor)?.text) ||
    ARTICLES.has(tokenAt(tokens, anchor)?.text ?? "")
  )
    anchor++;
  return anchor;
}

/** The word that ends at `last`, with what hyphens and slashes join to its front. */
function chunkBefore(tokens: readonly Token[], last: number): Run {
  let first = last;
  while (last - first < LONGEST_SHORT_FORM && tokens[first]!.gap === "none") {
    const before = tokens[first - 1]!.text;
    if (!isAlphanumeric(before) && !"-‐‑/&+".includes(before)) break;
    first--;
  }
  return { first, last };
}

/** The sites that the bracket at `open` makes: `LF (SF)` and `SF (LF)`. */
export function bracketSites(tokens: readonly Token[], open: number): Site[] {
  // A brace that touches a word is TeX or code.
  if (tokens[open]!.text === "{" && tokens[open]!.gap === "none") return [];
  // An optional plural: signal(s).
  if (tokens[open]!.gap === "none" && /^e?s$/.test(tokenAt(tokens, open + 1)?.text ?? ""))
    return [];
  const close = matchingBracket(tokens, open, 1);
  const anchor = anchorBefore(tokens, open);
  if (close === undefined || anchor < 0) return [];
  const parts = partsOf(tokens, open, close);
  const sites: Site[] = [];
  const add = (layout: Layout, part: Run | undefined): void => {
    const short = part && shortFormIn(tokens, part);
    if (short) sites.push({ layout, short, anchor, cued: short.cued });
  };
  add("bracketed", parts[0]);
  if (parts.length > 1) add("bracketed-last", parts.at(-1));

  // One ordinary word can come between: the BERT model (Bidirectional Encoder …).
  const skips =
    /^\p{Ll}+$/u.test(tokens[anchor]!.text) &&
    looksLikeShortForm(tokenAt(tokens, anchor - 1)?.text ?? "");
  const short = chunkBefore(tokens, skips ? anchor - 1 : anchor);
  if (
    /\p{Lu}|\..*\./u.test(joinTokens(tokens, short.first, short.last)) &&
    isPossibleShortForm(tokens, short)
  ) {
    const spelled = spellingCue(tokens, open + 1);
    const lead = /^(?:i\.e\.|for|or|from)$/.test(tokens[open + 1]!.text) ? 1 : 0;
    const skipped = spelled || lead + Number(lead > 0 && tokenAt(tokens, open + 2)?.text === ",");
    const start = anchorAfter(tokens, open + 1 + skipped);
    if (start < close) sites.push({ layout: "explained", short, anchor: start, cued: spelled > 0 });
  }
  return sites;
}

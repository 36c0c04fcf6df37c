import { isAlphanumeric, looksLikeShortForm, type Range } from "@sdu/text";
import { joinsNext } from "../compounds.js";
import type { Section } from "../sections.js";
import { CUE_WORDS, FILLER_WORDS } from "./cues.js";

// Splitting a sentence costs far more than these tests on its characters. They pass whatever could
// be a site, and most of what could not is left out.

const OPENING = /[([{（]/g;
const WRAPPERS = "[\"'`“”‘’«»„*_{}]{0,4}";
const SEPARATOR = "[-–—:=|,;]";
const CUE = `(?:${CUE_WORDS.join("|").replaceAll(".", "\\.")})\\b`;
const FILLERS = `(?:(?:${FILLER_WORDS.join("|")})\\W{1,4}){0,5}`;

const CAPITAL = "[A-Z\\x80-\\uffff]";
const IN_PART = "[^,;:)\\]=<>%]";
/** A first or last part of a bracket that is short, and has a capital. */
const SHORT_PART = `(?:[^)\\]]{0,200}[,;:–—-] )?(?=${IN_PART}{0,12}${CAPITAL})(?:[^\\s=<>%]{1,40}?\\s){0,2}[^\\s=<>%]{1,80}?(?:[,;:)\\]}）]|\\s(?:[-–—[\\\\]|for|in|or|see|cf|below|here|hence))`;
/** A lower-case form such as `rpm`, that is no list's label and no function's argument. */
const LOWER_PART =
  "(?!(?:i+|vi*|i\\.e\\.|e\\.g\\.)[),])(?=[\\d.-]{0,6}\\W?[a-z])\\W?[a-z\\d][\\w.&/-]{1,9}\\W?[),;\\]]|(?<=\\s.)\\W?[b-hj-z]\\W?\\)";
const CUED_PART = `[^)\\]]{0,60}\\b${CUE}|(?:or|[Tt]he|an?|each|together|as|i\\.e\\.,?)\\s\\S{1,24}[)\\]]|\\{?\\\\[a-z]{2,9}[{ ]`;
const MAY_HOLD_SHORT_FORM = new RegExp(
  `.\\s{0,9}(?:${SHORT_PART}|${LOWER_PART}|${CUED_PART})`,
  "y",
);
/** An acronym, and perhaps a word or a citation, before a bracket that starts with words. */
const FOLLOWS_ACRONYM =
  /(?=.[^)\]]{0,12}[a-z\x80-\uffff]{3})(?<=(?:\S[A-Z\x80-\uffff]|\.[a-z]\.)\S{0,24}(?:\s[a-z]{1,20}|\s\[[\d, -]{1,20}\])?\s{0,4})/y;
const CAPITAL_BEFORE = /(?<=\b([A-Z])[\w.]{0,6}\s?)./y;

const NAMED = new RegExp(`(?<=${CUE}\\W{1,4}${FILLERS}(?:\\\\[a-z]{2,9}\\W)?)`, "iy");
const CUE_FOLLOWS = new RegExp(`\\W{1,5}${FILLERS}${CUE}`, "y");
const APPOSED = new RegExp(
  `(?<=(?:${SEPARATOR}|\\bor|\\t|\\s\\s)\\s{0,3}(?:\\\\[a-z]{2,9})?${WRAPPERS})`,
  "y",
);
const WORD_FOLLOWS = / [A-Za-z\d]/y;
const STARTS_LINE = new RegExp(`(?<=(?:^|[\\n\\r.])\\s{0,40}(?:[-*•·|]\\s{0,8})?${WRAPPERS})`, "y");
const GLOSSED = new RegExp(
  `${WRAPPERS}(?:\\s{0,40}(${SEPARATOR}){1,3}\\s{0,40}(?:or\\s)?|\\sor\\s|\\t\\s{0,40}|\\s{2,200})${WRAPPERS}(?:(?:an?|the)\\s)?${WRAPPERS}(\\S{1,3})`,
  "y",
);

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The offsets of a section's opening brackets. */
export function openingBrackets({ text, core }: Section): number[] {
  const part = text.slice(core.start, core.end);
  const offsets: number[] = [];
  for (OPENING.lastIndex = 0; OPENING.test(part); )
    offsets.push(core.start + OPENING.lastIndex - 1);
  return offsets;
}

/** Whether the bracket at `open` could hold a short form, or the long form of one before it. */
export function isBracketLead(text: string, open: number): boolean {
  // A brace that touches a word is TeX or code.
  if (text[open] === "{" && /\S/.test(text[open - 1] ?? "")) return false;
  if (matchAt(MAY_HOLD_SHORT_FORM, text, open) || matchAt(FOLLOWS_ACRONYM, text, open)) return true;
  const capital = matchAt(CAPITAL_BEFORE, text, open)?.[1];
  return capital !== undefined && capital.toLowerCase() === text[open + 1];
}

/** Where each acronym of a section starts, if a long form could stand beside it without brackets. */
export function proseLeads({ text, marked, core }: Section): number[] {
  const leads: number[] = [];
  for (let first = 0; first < marked.length; first++) {
    const { start, text: head } = marked[first]!;
    if (!isAlphanumeric(head)) continue;
    let letters = head;
    for (; joinsNext(marked, first); first += 2) letters += marked[first + 2]!.text;
    const isOwn = start >= core.start && start < core.end;
    const { end } = marked[first]!;
    if (
      isOwn &&
      !(text[start - 1] === "(" && text[end] === ")") &&
      looksLikeShortForm(letters) &&
      isProseLead(text, { start, end }, letters.toLowerCase())
    )
      leads.push(start);
  }
  return leads;
}

function isProseLead(text: string, { start, end }: Range, letters: string): boolean {
  const isFollowed = matchAt(WORD_FOLLOWS, text, end) !== null;
  const gloss = matchAt(GLOSSED, text, end);
  if (gloss) {
    const head = gloss[2]!.toLowerCase();
    if (head.includes(letters[0]!) || /^[^a-z]/.test(head) || /^[\dx]/.test(letters)) return true;
    if (gloss[1] !== "," && matchAt(STARTS_LINE, text, start)) return true;
  }
  if (matchAt(CUE_FOLLOWS, text, end)) return true;
  const isApposed = !isFollowed && matchAt(APPOSED, text, start) !== null;
  if (isApposed && endsLikeLongForm(text.slice(Math.max(0, start - 100), start), letters))
    return true;
  return matchAt(NAMED, text, start) !== null;
}

/** Whether the initials of the last few words hold a short form's first letter, and then one more. */
function endsLikeLongForm(before: string, letters: string): boolean {
  const words = before.toLowerCase().match(/[a-z\x80-\uffff]+/g) ?? [];
  const initials = words.slice(-letters.length - 3).map((word) => word[0]!);
  const head = initials.indexOf(letters[0]!);
  return (
    head >= 0 &&
    initials.slice(Math.max(head, initials.length - 2)).some((initial) => letters.includes(initial))
  );
}

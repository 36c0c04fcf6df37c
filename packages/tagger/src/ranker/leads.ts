import { isAlphanumeric, looksLikeShortForm, type Range } from "@sdu/text";
import { joinsNext } from "../compounds.js";
import type { Section } from "../sections.js";
import { CUE_WORDS, FILLER_WORDS } from "./cues.js";
import { aliasOf, lettersOf } from "./letters.js";

// Splitting a sentence costs far more than these tests on its characters. They pass whatever could
// be a site, and most of what could not is left out.

const OPENING = /[([{（]/g;
const GAP = "\\s{1,80}";
const MARKS = "\\W{1,80}";
const COMMAND = "(?:\\{?\\\\[a-z]{2,9}\\W{1,9})?";
const WRAPPERS = "[\"'`“”‘’«»„*_{}]{0,4}";
const SEPARATOR = "[-–—:=|,;]";
const CUE = `(?:${CUE_WORDS.join("|").replaceAll(".", "\\.")})(?!\\w)`;
const FILLER = `(?:${FILLER_WORDS.join("|")}|i\\.e\\.)`;
const FILLERS = `(?:${FILLER}${MARKS}){0,5}`;
/** A capital, or any letter beyond Latin-1's lower case. */
const CAPITAL = "[A-ZÀ-Þ\\u0100-\\u1fff]";

const CONTENTS = /.\s*([^)\]）]{0,240})/y;
const HAS_LETTER = /[A-Za-zÀ-\u1fff]/;
const HAS_CAPITAL = new RegExp(CAPITAL);
/** A list's label, and the argument of a function whose name is a letter or a command. */
const NO_SHORT_FORM =
  /.(?:i{1,3}|vi{0,3}|a)\)|(?<=(?:^|[^\w\s])[a-zA-Z]?|\s[a-zO]|\\\w{1,9})\([^A-Z)]{0,40}\)/y;
const PART_END = /;|[,:]\s|\s[-–—]\s/;
const CUED = new RegExp(
  `\\b${CUE}|^\\W{0,3}${FILLER}\\s(?:${FILLER}\\s){0,4}\\S+(?: \\S*[A-Z]\\S*){0,2}$`,
  "i",
);
const SHORT_HEAD =
  /^(\S{1,60})(?: (\S{1,24})(?: (\S{1,24}))?)??(?:$| (?:[[\\]|(?:for|in|or|see|cf|below)\b))/;
/** An acronym, and perhaps a word or a citation, before a bracket. */
const FOLLOWS_ACRONYM = new RegExp(
  `(?<=(?:\\S${CAPITAL}|\\.[a-z]\\.)\\S{0,24}(?:${GAP}[a-z]{1,20}|${GAP}\\[[\\d, -]{1,20}\\])?\\s{0,80})`,
  "y",
);
const CAPITAL_BEFORE = /(?<=\b([A-Z])[\w.]{0,8}\s{0,80})/y;

const WORD_BEFORE = new RegExp(`(?<=([A-Za-z.]{1,12})${MARKS}${COMMAND})`, "y");
const WORDS_OF_CUES: ReadonlySet<string> = new Set([
  ...CUE_WORDS,
  ...FILLER_WORDS,
  "a.k.a",
  "viz.",
]);
const NAMED = new RegExp(`(?<=${CUE}${MARKS}${FILLERS}${COMMAND})`, "iy");
const CUE_FOLLOWS = new RegExp(`${MARKS}${FILLERS}${CUE}`, "iy");
const APPOSED = new RegExp(
  `(?<=((?:${SEPARATOR}(?:${GAP}or)?|\\bor|\\t|\\s\\s)\\s{0,80}${COMMAND}${WRAPPERS}))`,
  "y",
);
const WORD_FOLLOWS = /[^\S\r\n][A-Za-z\d]/y;
const STARTS_LINE = new RegExp(`(?<=(?:^|[\\n\\r.])\\s{0,80}(?:[-*•·|]\\s{0,8})?${WRAPPERS})`, "y");
const GLOSSED = new RegExp(
  `${WRAPPERS}(?:\\s{0,80}(${SEPARATOR}){1,3}\\s{0,80}(?:or${GAP})?|${GAP}or${GAP}|\\t\\s{0,80}|\\s{2,200})${WRAPPERS}(?:(?:an?|the)${GAP})?${WRAPPERS}(\\S{1,3})`,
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
  if (text[open] === "{") return !/\S/.test(text[open - 1] ?? "");
  const contents = matchAt(CONTENTS, text, open)![1]!;
  if (!HAS_LETTER.test(contents) || matchAt(NO_SHORT_FORM, text, open)) return false;
  const parts = contents.replace(/\s+/g, " ").trim().split(PART_END);
  if (mayHoldShortForm(parts[0]!) || (parts.length > 1 && mayHoldShortForm(parts.at(-1)!.trim())))
    return true;
  if (matchAt(FOLLOWS_ACRONYM, text, open)) return true;
  const capital = matchAt(CAPITAL_BEFORE, text, open)?.[1];
  return capital !== undefined && capital === contents[0]!.toUpperCase();
}

/** Whether a part of a bracket, with single spaces, is one word, up to three with a capital, or has a cue. */
function mayHoldShortForm(part: string): boolean {
  const head = SHORT_HEAD.exec(part);
  if (head && (head[2] ? HAS_CAPITAL : HAS_LETTER).test(head[0]) && !/^(?:i\.e|e\.g)\.$/.test(part))
    return true;
  return CUED.test(part) || part.includes("{\\");
}

/** Where each acronym of a section starts, if a long form could stand beside it without brackets. */
export function proseLeads({ text, marked, core }: Section): number[] {
  const leads: number[] = [];
  for (let first = 0; first < marked.length; first++) {
    const { start, text: head } = marked[first]!;
    if (!isAlphanumeric(head)) continue;
    let letters = head;
    for (; joinsNext(marked, first); first += 2) letters += marked[first + 2]!.text;
    const { end } = marked[first]!;
    const isOwn =
      start >= core.start && start < core.end && !(text[start - 1] === "(" && text[end] === ")");
    if (isOwn && looksLikeShortForm(letters) && isProseLead(text, { start, end }, letters))
      leads.push(start);
  }
  return leads;
}

function isProseLead(text: string, { start, end }: Range, letters: string): boolean {
  const isFollowed = matchAt(WORD_FOLLOWS, text, end) !== null;
  const gloss =
    isFollowed && text[end + 1] !== "o" && text[end] === " " ? null : matchAt(GLOSSED, text, end);
  if (gloss) {
    const head = gloss[2]!.toLowerCase();
    if (
      head.includes(letters[0]!.toLowerCase()) ||
      !/^[a-z]/.test(head) ||
      !/^[a-wyz]/i.test(letters)
    )
      return true;
    if (gloss[1] !== "," && matchAt(STARTS_LINE, text, start)) return true;
  }
  if (matchAt(CUE_FOLLOWS, text, end)) return true;
  const link = isFollowed ? undefined : matchAt(APPOSED, text, start)?.[1];
  if (link && endsLikeLongForm(text.slice(Math.max(0, start - 200), start - link.length), letters))
    return true;
  const before = matchAt(WORD_BEFORE, text, start)?.[1];
  return (
    before !== undefined &&
    WORDS_OF_CUES.has(before.toLowerCase()) &&
    matchAt(NAMED, text, start) !== null
  );
}

/** Whether one of the last few words starts with a short form's first letter, and one of the last two with any. */
function endsLikeLongForm(before: string, shortForm: string): boolean {
  const letters = lettersOf(shortForm).toLowerCase();
  const words = (before.match(/[A-Za-zÀ-\u1fff]+/g) ?? []).slice(-letters.length - 3);
  const initials = words.map((word) => {
    const lower = lettersOf(word).toLowerCase();
    return lower.slice(0, 1) + (aliasOf(lower) ?? "");
  });
  const head = initials.findIndex((own) => own.includes(letters[0]!));
  return (
    head >= 0 &&
    initials
      .slice(Math.max(head, initials.length - 2))
      .some((own) => [...own].some((initial) => letters.includes(initial)))
  );
}

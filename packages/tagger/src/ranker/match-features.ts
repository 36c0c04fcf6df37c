import { CLAUSE_WORDS } from "../word-classes.js";
import type { Alignment, Candidate, Choice } from "./candidates.js";
import { countKinds, isCapitalAt, startsWithDigit } from "./characters.js";
import { isAffix } from "./letters.js";
import { bracketStep } from "./site.js";

/** Appends how the short form's letters were found. */
export function addLetterFeatures(
  row: number[],
  { letters }: Choice,
  { words, matches }: Alignment,
): void {
  const kinds = { initial: 0, capital: 0, adjacent: 0, inner: 0 };
  let missing = "";
  let next = 0;
  let matchedCapitals = 0;
  for (const { kind, letter, word, offset } of matches) {
    kinds[kind]++;
    missing += letters.slice(next, letter);
    next = letter + 1;
    matchedCapitals += +isCapitalAt(words[word]!.letters, offset);
  }
  missing += letters.slice(next);
  let written = 0;
  let capitals = 0;
  for (const word of words) {
    written += word.letters.length;
    if (word.letters !== word.lower) capitals += countKinds(word.letters).capitals;
  }
  let absent = 0;
  for (const character of missing.toLowerCase())
    absent += +!words.some(({ lower }) => lower.includes(character));
  const lost = countKinds(missing);
  const short = letters.toLowerCase();
  const head = words[0]!;
  row.push(
    matches.length / letters.length,
    lost.capitals,
    lost.lower,
    lost.digits,
    absent,
    kinds.initial / letters.length,
    kinds.capital,
    kinds.adjacent,
    kinds.inner,
    matches[0]!.letter,
    matches[0]!.offset,
    +(head.lower[0] === short[0] || head.alias === short[0]),
    +(short.includes(head.lower[0]!) || (head.alias !== undefined && short.includes(head.alias))),
    matchedCapitals / letters.length,
    capitals - matchedCapitals,
    written / letters.length,
  );
}

/** Appends which words the letters cover. `unordered` of them have their initial in the short form. */
export function addCoverageFeatures(
  row: number[],
  { tokens, letters }: Choice,
  { first, last }: Candidate,
  { words, matches }: Alignment,
  unordered: number,
): void {
  const short = letters.toLowerCase();
  const isMatched = new Uint8Array(words.length);
  let widestGap = 0;
  for (let index = 0; index < matches.length; index++) {
    isMatched[matches[index]!.word] = 1;
    if (index > 0) widestGap = Math.max(widestGap, matches[index]!.word - matches[index - 1]!.word);
  }
  let [major, capitalised, skipped, skippedLong, skippedMinor, repeats] = [0, 0, 0, 0, 0, 0];
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    if (word.lower === short) repeats = 1;
    if (word.minor) {
      skippedMinor += 1 - isMatched[index]!;
      continue;
    }
    major++;
    capitalised += +isCapitalAt(word.letters, 0);
    if (isMatched[index]) continue;
    skipped++;
    skippedLong += +(word.lower.length > 2 && !startsWithDigit(word.lower));
  }
  let [spaces, clauseWords, stops, bracketed] = [0, 0, 0, 0];
  for (let index = first; index <= last; index++) {
    const { text, lower, gap } = tokens[index]!;
    spaces += +(index > first && gap !== "none");
    clauseWords += +CLAUSE_WORDS.has(lower);
    const isStop = text === "," || text === ":" || text === ".";
    stops += +(isStop && (index === last || tokens[index + 1]!.gap !== "none"));
    if (bracketStep(text) > 0 && gap !== "none") bracketed = 1;
  }
  row.push(
    words.length,
    major - letters.length,
    skipped,
    skippedLong,
    skippedMinor,
    matches[0]!.word,
    words.length - 1 - matches[matches.length - 1]!.word,
    widestGap,
    unordered / letters.length,
    major - unordered,
    spaces,
    clauseWords,
    stops,
    bracketed,
    repeats,
    capitalised / (major || 1),
  );
}

/** Appends counts by runs of joined words, since a chemical name is one word however many hyphens it has. */
export function addCompoundFeatures(row: number[], { words, matches }: Alignment): void {
  const firstMatch = matches[0]!.word;
  const lastMatch = matches[matches.length - 1]!.word;
  let [skipped, before, after, lead, next] = [0, 0, 0, 0, 0];
  let [isMajor, isMatched] = [false, false];
  for (let index = 0; index < words.length; index++) {
    const { joined, minor, lower } = words[index]!;
    if (index > 0 && !joined) {
      skipped += +(isMajor && !isMatched);
      isMajor = isMatched = false;
      before += +(index <= firstMatch);
      after += +(index > lastMatch);
    }
    isMajor ||= !minor;
    for (; next < matches.length && matches[next]!.word === index; next++) isMatched = true;
    lead += +(index < firstMatch && !isAffix(lower));
  }
  row.push(skipped + +(isMajor && !isMatched), before, after, lead);
}

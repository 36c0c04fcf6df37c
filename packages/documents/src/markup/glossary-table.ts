import { looksLikeShortForm, type Range, singularShortForm } from "@sdu/text";
import { OMITTED, type Pair } from "./prose.js";

type Rows = readonly (readonly Range[])[];

const SHORT_HEADER = /^(?:acronym|abbreviation|abbr|abbrev|initialism|short form)s?\b.{0,16}$/i;
const OTHER_HEADER =
  /^(?:term|name|meaning|definition|description|expansion|explanation|stands for|(?:long|full) (?:form|name|term))s?$/i;
const MINOR_WORD = /^(?:a|an|and|at|by|de|for|in|of|on|or|the|to|with)$/;
/** Where a long form may end, and an explanation begin. */
const CLAUSE_END = /[.:;](?= |$)|\s[-–—(]|—|\n|$/;
const MAX_WORDS = 12;

/** Whether the words of `long` give the letters of `short`, mostly by their initials. */
function spells(short: string, long: string): boolean {
  const letters =
    singularShortForm(short)
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  const words = long.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const major = words.filter((word) => !MINOR_WORD.test(word)).length;
  // "PATH | Path to the file" describes a name, and does not spell it out.
  const isWord = letters.length > 2 && words.some((word) => word.startsWith(letters.join("")));
  if (letters.length < 2 || isWord) return false;
  // best[n] is the most initials among any match of the first n letters.
  const best = [0, ...letters.map(() => Number.NEGATIVE_INFINITY)];
  for (const [number, word] of words.entries()) {
    for (const [at, character] of [...word].entries()) {
      for (let n = letters.length; n > 0; n--) {
        // The first letter begins the first word, give or take an article or "eXtensible".
        const isLate = n === 1 && (at > 1 || (number > 0 && !MINOR_WORD.test(words[0]!)));
        if (letters[n - 1] === character && !isLate)
          best[n] = Math.max(best[n]!, best[n - 1]! + (at === 0 || n === 1 ? 1 : 0));
      }
    }
  }
  return best.at(-1)! >= Math.max(1, 0.7 * major);
}

/** The start of a cell, which is all that a long form or a header can take up. */
function headOf(text: string, { start, end }: Range): string {
  return text.slice(start, Math.min(end, start + 200));
}

/**
 * The long form with which a cell begins: the longest part of its first clause that spells `short`.
 * If the table `isTrusted` to give long forms, a first clause that does not describe will do.
 */
function longFormIn(cell: string, short: string, isTrusted: boolean): string | undefined {
  const clause = cell.slice(0, cell.search(CLAUSE_END));
  const parts = Array.from(clause.matchAll(/, |$/g), ({ index }) => clause.slice(0, index)).filter(
    (part) =>
      part.length > short.length &&
      part.split(" ").length <= MAX_WORDS &&
      /\p{L}{2}/u.test(part) &&
      !part.includes(OMITTED),
  );
  const isName = isTrusted && parts.at(-1) === clause && !/^(?:an?|the) /i.test(clause);
  return parts.findLast((part) => spells(short, part)) ?? (isName ? clause : undefined);
}

/** The definitions that two columns make. Unless `isAnyShape`, a short form must look like one. */
function pairColumns(
  text: string,
  rows: Rows,
  [short, long]: readonly [number, number],
  { isAnyShape = false, isTrusted = false } = {},
): Pair[] {
  return rows.flatMap(({ [short]: shortCell, [long]: longCell }) => {
    if (!shortCell || !longCell) return [];
    const form = headOf(text, shortCell).replace(/:$/, "");
    const isShaped = isAnyShape ? /\p{L}/u.test(form) : looksLikeShortForm(form);
    if (!isShaped || form.length > 20 || /\s.*\s|[…[(]/s.test(form)) return [];
    const words = longFormIn(headOf(text, longCell), form, isTrusted);
    if (!words) return [];
    const shortForm = { start: shortCell.start, end: shortCell.start + form.length };
    return { shortForm, longForm: { start: longCell.start, end: longCell.start + words.length } };
  });
}

/** The definitions of a table whose header calls the column `short` one of acronyms. */
function readHeaded(text: string, header: string[], rows: Rows, short: number): Pair[] | undefined {
  const [best] = [short + 1, short - 1]
    .filter((long) => header[long] !== undefined)
    .map((long) => ({ long, pairs: pairColumns(text, rows, [short, long], { isAnyShape: true }) }))
    .sort((a, b) => b.pairs.length - a.pairs.length);
  const { long, pairs } = best!;
  if (!OTHER_HEADER.test(header[long]!) && pairs.length < rows.length / 2) return undefined;
  return pairColumns(text, rows, [short, long], { isAnyShape: true, isTrusted: true });
}

/**
 * The definitions of a table that is a glossary, or `undefined` for any other table. It is one if
 * its header or, where `isAnnounced`, its heading says so, or if most rows spell out an acronym.
 */
export function readGlossary(text: string, table: Rows, isAnnounced: boolean): Pair[] | undefined {
  const rows = table.filter((row) => row.filter(({ start, end }) => start < end).length > 1);
  const header = rows[0]?.map((cell) => headOf(text, cell));
  if (!header) return undefined;
  const named = header.findIndex((cell) => SHORT_HEADER.test(cell));
  if (named >= 0) return readHeaded(text, header, rows.slice(1), named);
  if (!isAnnounced && header.length !== 2) return undefined;
  const forward = pairColumns(text, rows, [0, 1], { isAnyShape: isAnnounced });
  const backward = pairColumns(text, rows, [1, 0], { isAnyShape: isAnnounced });
  const pairs = backward.length > forward.length ? backward : forward;
  if (isAnnounced || !pairs[0]) return isAnnounced ? pairs : undefined;
  // A first row that defines nothing is taken for a header.
  const hasHeader = pairs[0].shortForm.start > rows[0]!.at(-1)!.start;
  return pairs.length >= 0.6 * (rows.length - (hasHeader ? 1 : 0)) ? pairs : undefined;
}

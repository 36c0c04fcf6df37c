import { looksLikeShortForm, type Range, singularShortForm } from "@sdu/text";
import { OMITTED } from "./prose.js";

type Pair = Readonly<Record<"shortForm" | "longForm", Range>>;

const SHORT_HEADER = /^(?:acronym|abbreviation|abbr|abbrev|initialism|short form)s?\b/i;
const OTHER_HEADER =
  /^(?:term|name|meaning|definition|description|expansion|explanation|stands for|(?:long|full) (?:form|name|term))s?$/i;
const MINOR_WORD = /^(?:a|an|and|at|by|de|for|in|of|on|or|the|to|with)$/;
/** Where a long form may end, and an explanation begin. */
const CLAUSE_END = /[.:;,](?= |$)|\s[-–—(]|—|\n|$/g;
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

/** The starts of a cell that end with a clause and are short enough to be a long form. */
function clauses(text: string, { start, end }: Range): Range[] {
  const cell = text.slice(start, Math.min(end, start + 200));
  return Array.from(cell.matchAll(CLAUSE_END), ({ index }) => cell.slice(0, index))
    .filter((clause) => /\p{L}{2}/u.test(clause) && !clause.includes(OMITTED))
    .filter((clause) => clause.split(" ").length <= MAX_WORDS && !clause.includes("\n"))
    .map((clause) => ({ start, end: start + clause.length }));
}

/**
 * The definitions of a table that is a glossary, or `undefined` for any other table. It is one if
 * its header or, where `isAnnounced`, its heading says so, or if most rows spell out an acronym.
 */
export function readGlossary(
  text: string,
  table: readonly (readonly Range[])[],
  isAnnounced: boolean,
): Pair[] | undefined {
  const slice = ({ start, end }: Range): string => text.slice(start, Math.min(end, start + 200));
  const all = table.filter((row) => row.filter(({ start, end }) => start < end).length > 1);
  const header = all[0]?.map(slice) ?? [];
  const named = header.findIndex((cell) => SHORT_HEADER.test(cell));
  const isHeaded = named >= 0 || header.every((cell) => OTHER_HEADER.test(cell));
  const rows = all.slice(isHeaded ? 1 : 0);
  if (rows.length === 0 || (named < 0 && !isAnnounced && header.length !== 2)) return undefined;

  const pairsOf = (short: number, long: number, isTrusted: boolean): Pair[] =>
    rows.flatMap((row) => {
      if (!row[short] || !row[long]) return [];
      const form = slice(row[short]).replace(/:$/, "");
      const isShaped = isTrusted || isAnnounced ? /\p{L}/u.test(form) : looksLikeShortForm(form);
      if (!isShaped || form.length > 20 || /\s.*\s|[…[(]/s.test(form)) return [];
      const options = clauses(text, row[long]).filter((range) => slice(range).length > form.length);
      const longForm =
        options.findLast(
          (range) => !/[.:;] |\s[-–—(]|—/.test(slice(range)) && spells(form, slice(range)),
        ) ??
        options.find((range) => spells(form, slice(range))) ??
        (isTrusted ? options.find(({ end }) => text[end] !== ",") : undefined);
      const shortForm = { start: row[short].start, end: row[short].start + form.length };
      return longForm ? [{ shortForm, longForm }] : [];
    });
  const most = (options: Pair[][]): Pair[] => options.sort((a, b) => b.length - a.length)[0]!;

  if (named >= 0) {
    const beside = [named + 1, named - 1].filter((column) => header[column] !== undefined);
    const spelled = beside.map((column) => pairsOf(named, column, false).length);
    // In a wider table, such as one of states, the neighbour need not be the long form.
    const column = beside[spelled.indexOf(Math.max(...spelled))]!;
    const isSure = header.length === 2 || OTHER_HEADER.test(header[column]!);
    const pairs = pairsOf(named, column, isSure);
    return isSure || pairs.length > rows.length / 2 ? pairs : undefined;
  }
  const pairs = most([pairsOf(0, 1, false), pairsOf(1, 0, false)]);
  if (isAnnounced) return pairs;
  // A first row that defines nothing may be a header in other words.
  const hasHeader = !isHeaded && pairs[0] && pairs[0].shortForm.start > rows[0]!.at(-1)!.start;
  return pairs.length > 0 && pairs.length >= 0.6 * (rows.length - (hasHeader ? 1 : 0))
    ? pairs
    : undefined;
}

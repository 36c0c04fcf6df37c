import { looksLikeShortForm, reasonOf, SduError } from "@sdu/text";

const HEADER =
  /^(?:allowed\s)?(?:short[\s_-]?form|acronym|abbreviation|abbr|abbrev|initialism|term)s?[.:]?$/i;
const DELIMITERS = ["\t", ";", "|", ","];
const BULLET = /^(?:[-*•]|\d+[.)])\s/;
const MEANING = /(?:[:=(]|\s[-–—]\s).*/s;
const SHAPE = "List acronyms one a line, or with commas between them.";

const isHeader = (cell: string): boolean => HEADER.test(cell);

/**
 * The acronyms of an allow-list: one a line or with commas, semicolons, tabs or spaces between them,
 * the acronym column of a table, or a JSON array. Comments, titles and meanings are skipped. `name`
 * is what errors call it.
 */
export function parseAllowList(text: string, name = "allow-list"): string[] {
  if (/^\s*(?:\[\s*["\]{]|\{)/.test(text)) return parseJson(text, name);
  const rows = (findColumn(text) ?? rowsOf(text, DELIMITERS.join(""))).filter((row) =>
    row.some(Boolean),
  );
  const forms = rows.flatMap(formsOf);
  if (forms.length === 0 && rows.length > 0)
    throw new SduError("INVALID_INPUT", `${name}: it holds no acronym.`, { remedy: SHAPE });
  return [...new Set(forms)];
}

/** What stands under a header such as "Acronym", as rows, if the text has one near its top. */
function findColumn(text: string): string[][] | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = rowsOf(text, delimiter).filter((row) => row.some(Boolean));
    const top = rows.slice(0, 10);
    const header = top.findIndex((row) => row.length > 1 && row.some(isHeader));
    const column = rows[header]?.findIndex(isHeader);
    if (column !== undefined)
      return rows
        .slice(header + 1)
        .map((row) => (row[column] ?? "").split(/[,;]/).filter((cell) => !isHeader(cell)));
  }
  const rows = rowsOf(text, DELIMITERS.join("")).filter((row) => row.some(Boolean));
  const header = rows.slice(0, 3).findIndex((row) => row.some(isHeader));
  return header < 0 ? undefined : rows.slice(header + 1).filter((row) => !row.some(isHeader));
}

/** The trimmed cells of each line, less comments. */
function rowsOf(text: string, delimiters: string): string[][] {
  const token = new RegExp(
    `(?<![^\\s${delimiters}])(?:"([^"]*)"|(?:#|//)[^\\r\\n]*)|([${delimiters}])|(\\r\\n?|\\n)|(.)`,
    "gs",
  );
  const rows = [[""]];
  for (const [, quoted, delimiter, lineEnd, other] of text.matchAll(token)) {
    const row = rows.at(-1)!;
    if (lineEnd) rows.push([""]);
    else if (delimiter) row.push("");
    else row[row.length - 1] += quoted ?? other ?? "";
  }
  return rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()));
}

/** A row is some forms, a form with its meaning, or a title. */
function formsOf(row: readonly string[]): string[] {
  const line = row.filter(Boolean).join(",").replace(BULLET, "").replace(MEANING, "");
  const cells = line.split(",").map((cell) => cell.match(/[^\s'"‘’“”`]+/g) ?? []);
  const isPhrase = (words: readonly string[]): boolean =>
    words.length > 1 && !words.every(looksLikeShortForm);
  const end = cells.findIndex(isPhrase);
  return (end < 0 ? cells : cells.slice(0, end))
    .flat()
    .filter((word, at) => /\p{L}/u.test(word) && (at === 0 || !/^\p{Lu}?\p{Ll}{5,}$/u.test(word)));
}

function parseJson(text: string, name: string): string[] {
  let problem = "this JSON is not an array of strings.";
  try {
    const value: unknown = JSON.parse(text.trim());
    if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  } catch (error) {
    problem = `this is not valid JSON (${reasonOf(error)}).`;
  }
  throw new SduError("INVALID_INPUT", `${name}: ${problem}`, { remedy: SHAPE });
}

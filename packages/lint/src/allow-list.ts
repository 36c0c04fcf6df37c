import { looksLikeShortForm, reasonOf, SduError } from "@sdu/text";

const HEADER =
  /^(?:allowed\s)?(?:short[\s_-]?form|acronym|abbreviation|abbr|abbrev|initialism|term)s?\.?$/i;
/** A cell in quotes, a comment, a bare cell, or the end of a line. */
const TOKEN =
  /"((?:[^"]|"")*)"|(?<!\S)(?:#|\/\/)[^\r\n]*|([^\s,;|"](?:(?!\s(?:#|\/\/))[^\t,;|\r\n])*)|([\t,;|])|(\r\n?|\n)/g;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;
const MEANING = /\s?[:=(].*|\s[-–—]\s.*/s;

const SHAPE = "List acronyms one a line, or with commas between them.";

/**
 * The acronyms of an allow-list: one a line or with commas, semicolons, tabs or spaces between them,
 * the acronym column of a CSV, or a JSON array. Comments, titles and meanings are skipped. `name`
 * is what errors call it.
 */
export function parseAllowList(text: string, name = "allow-list"): string[] {
  const rows = /^\s*(?:\[\s*["\]]|\[?\s*\{)/.test(text) ? [parseJson(text, name)] : rowsOf(text);
  const header = rows.slice(0, 10).findIndex((row) => row.some(isHeader));
  const column = rows[header]?.findIndex(isHeader) ?? -1;
  const isTable = (rows[header]?.filter(Boolean).length ?? 0) > 1;
  const cells = isTable ? rows.slice(header + 1).map((row) => row[column] ?? "") : rows.flat();
  const forms = cells.filter((cell) => !isHeader(cell)).flatMap(formsOf);
  if (forms.length === 0 && cells.some((cell) => cell && !isHeader(cell)))
    throw new SduError("INVALID_INPUT", `${name}: it holds no acronym.`, { remedy: SHAPE });
  return [...new Set(forms)];
}

const isHeader = (cell: string): boolean => HEADER.test(cell);

function rowsOf(text: string): string[][] {
  const rows = [[""]];
  for (const [, quoted, bare, delimiter, lineEnd] of text.matchAll(TOKEN)) {
    const row = rows.at(-1)!;
    if (lineEnd) rows.push([""]);
    else if (delimiter) row.push("");
    else row[row.length - 1] += (quoted ?? bare ?? "").replace(/\s+/g, " ").trim();
  }
  return rows.filter((row) => row.some(Boolean));
}

/** A cell is one form, several with spaces between them, a form and its meaning, or only words. */
function formsOf(cell: string): string[] {
  const words =
    cell
      .replace(BULLET, "")
      .replace(MEANING, "")
      .match(/[^\s,;'"‘’“”`]+/g) ?? [];
  if (words.length === 1) return /\p{L}/u.test(words[0]) ? words : [];
  return words.every(looksLikeShortForm) ? words : words.slice(0, 1).filter(looksLikeShortForm);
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

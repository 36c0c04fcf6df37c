import { stringify } from "csv-stringify/sync";
import { printable } from "../printable.js";

/** Spreadsheets skip spaces and quotes before a formula, and some take its sign in full width. */
const FORMULA = /^[\s"]*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, a spreadsheet starts a cell after one, even in quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[ "]*[=+\-@＝＋－＠])/g;

/** The first line of a file. Without the byte-order mark, Excel does not read it as UTF-8. */
export function csvHeader(names: string): string {
  return `\ufeff${names}\n`;
}

/** Rows as lines of CSV. An apostrophe goes before any text that a spreadsheet would run as a formula. */
export function csvRows(rows: readonly (readonly (string | number | undefined)[])[]): string {
  return stringify([...rows], { quoted_match: ";", cast: { string: inert } });
}

function inert(text: string): string {
  const line = printable(text.replace(/\s+/g, " ")).replace(FORMULA_AFTER_SEMICOLON, ";'");
  return FORMULA.test(line) ? `'${line}` : line;
}

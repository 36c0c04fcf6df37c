import { parseTable, type TableRow } from "@sdu/documents";
import { reasonOf, SduError } from "@sdu/text";

/** One meaning of an acronym in a user's dictionary. */
export interface DictionaryEntry {
  readonly shortForm: string;
  readonly expansion: string;
  /** Helps to choose among several meanings of one acronym. */
  readonly description?: string;
}

/** What each column or field can be called, in lower case and without spaces or punctuation. Earlier patterns win. */
const SHORT_NAMES = [
  /^(?:shortform|short|acronym|abbreviation|abbr|abbrev|initialism)s?$/,
  /^terms?$/,
];
const LONG_NAMES = [
  /^(?:expansion|expanded|longform|long|meaning|fullform|fullname|standsfor)s?$/,
  /^(?:name|term|title|phrase)s?$/,
  /^(?:definition|description|explanation)s?$/,
];
const DESCRIPTION_NAMES = [/^(?:description|definition|gloss|note|comment|context|explanation)s?$/];

/** A lone "#" heads a column of numbers, and "#SAT" is an acronym. */
const COMMENT = /^#.*\s|^##/;

const SHAPE =
  'Give two columns, the acronym and its meaning, or JSON like {"SLA": "service level agreement"}.';

function invalid(place: string, problem: string): SduError {
  return new SduError("INVALID_INPUT", `${place}: ${problem}`, { remedy: SHAPE });
}

function bareName(name: string): string {
  return name.toLowerCase().replace(/\P{L}/gu, "");
}

/** Where the three fields are among some names, or `undefined` if these are not the names of fields. */
function findColumns(names: readonly string[]): number[] | undefined {
  const bare = names.map(bareName);
  const columns: number[] = [];
  for (const patterns of [SHORT_NAMES, LONG_NAMES, DESCRIPTION_NAMES]) {
    const found = patterns.map((pattern) =>
      bare.findIndex((name, at) => !columns.includes(at) && pattern.test(name)),
    );
    columns.push(found.find((at) => at >= 0) ?? -1);
  }
  return columns[0]! < 0 || columns[1]! < 0 ? undefined : columns;
}

function toEntry(values: readonly unknown[], place: string): DictionaryEntry[] {
  const [shortForm, expansion, description] = values.map((value) => {
    if (typeof value === "object" && value !== null)
      throw invalid(place, "a list or an object stands where text should.");
    return String(value ?? "")
      .normalize()
      .replace(/\s+/g, " ")
      .trim();
  });
  // An acronym without a meaning is one that nobody has filled in yet.
  if (!expansion) return [];
  if (!shortForm) throw invalid(place, `"${expansion}" has no acronym.`);
  return [{ shortForm, expansion, ...(description && { description }) }];
}

/**
 * Parses a dictionary: CSV or TSV, with or without a header; a JSON array or JSON Lines of entries;
 * or a JSON object from each acronym to its meanings, like SciAD's. `name` is what errors call it.
 */
export function parseDictionary(text: string, name = "dictionary"): DictionaryEntry[] {
  const entries =
    /\.jsonl?(?:\.gz)?$/i.test(name) || /^\s*(?:\{|\[\s*[[{\]])/.test(text)
      ? parseJson(text.trim(), name)
      : parseRows(text, name);
  if (entries.length === 0) throw invalid(name, "it holds no acronym with a meaning.");
  return entries;
}

function parseJson(text: string, name: string): DictionaryEntry[] {
  const fromRecord = (record: unknown, place: string): DictionaryEntry[] => {
    if (Array.isArray(record)) return toEntry(record.slice(0, 3), place);
    const columns = findColumns(Object.keys(record ?? {}));
    if (!columns) throw invalid(place, 'it has no "acronym" and "expansion".');
    return toEntry(
      columns.map((column) => Object.values(record as object)[column]),
      place,
    );
  };
  const parseAt = (json: string, place: string): object => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw invalid(place, `this is not valid JSON (${reasonOf(error)}).`);
    }
  };
  if (/^\{.*\}[^\S\r\n]*[\r\n]\s*\{/.test(text)) {
    return text.split(/\r\n?|\n/).flatMap((line, index) => {
      const place = `${name}:${index + 1}`;
      return line.trim() ? fromRecord(parseAt(line.trim(), place), place) : [];
    });
  }
  const value = parseAt(text, name);
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value))
    return value.flatMap((record, index) => fromRecord(record, `${name}, item ${index + 1}`));
  // Keys in capitals are acronyms, even SHORT and LONG.
  if (findColumns(Object.keys(value).filter((key) => key !== key.toUpperCase())))
    return fromRecord(value, name);
  return Object.entries(value).flatMap(([acronym, meanings]) =>
    [meanings].flat().flatMap((meaning) => {
      const place = `${name}, at "${acronym}"`;
      return typeof meaning === "object"
        ? fromRecord({ acronym, ...meaning }, place)
        : toEntry([acronym, meaning], place);
    }),
  );
}

/** The index of the header, or -1, and the columns of the three fields. */
function findLayout(
  rows: readonly TableRow[],
  name: string,
): { header: number; columns: number[] } {
  const header = rows.slice(0, 20).findIndex(({ cells }) => findColumns(cells));
  if (header >= 0) return { header, columns: findColumns(rows[header]!.cells)! };
  const { cells = [], line } = rows[0] ?? {};
  const filled = cells.flatMap((cell, column) => (cell ? column : []));
  const short = cells.findIndex((cell) =>
    /^(?:acronym|abbreviation|shortform)$/.test(bareName(cell)),
  );
  const first = filled[0] ?? 0;
  if (short < 0) return { header, columns: [first, first + 1, first + 2] };
  if (filled.length === 2)
    return { header: 0, columns: [short, filled.find((at) => at !== short)!] };
  throw new SduError("INVALID_INPUT", `${name}:${line}: no column is named as the meaning.`, {
    remedy: 'Call that column "expansion".',
  });
}

function parseRows(text: string, name: string): DictionaryEntry[] {
  // A row with one cell is a title, a note, or an acronym without a meaning.
  const rows = parseTable(text, name).filter(
    ({ cells }) => cells.filter(Boolean).length > 1 && !COMMENT.test(cells[0]!),
  );
  const { header, columns } = findLayout(rows, name);
  const names = rows[header]?.cells;
  return rows.slice(header + 1).flatMap(({ cells, line }) => {
    const place = `${name}:${line}`;
    if (names && cells.slice(names.length).some(Boolean)) {
      throw new SduError("INVALID_INPUT", `${place}: this row has more cells than the header.`, {
        remedy: "Put quotes around a cell that holds the delimiter.",
      });
    }
    if (String(cells) === String(names)) return [];
    return toEntry(
      columns.map((column) => cells[column]),
      place,
    );
  });
}

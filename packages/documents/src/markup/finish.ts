import { type Definition, type MarkedText, type Range, type Region, spanOf } from "@sdu/text";
import { floorIndex, locator } from "../core.js";
import type { Extracted } from "../document.js";
import { spellOut } from "./abbreviations.js";
import { readGlossary } from "./glossary-table.js";
import type { Pair, Prose } from "./prose.js";
import { namedSections } from "./sections.js";

/** A wrapped line that starts like `API: …` or `API - …` is a line of a glossary. */
const WRAP_IN_PROSE = /\r(?!\S{0,6}\p{Lu}\S{0,6}\p{Lu}\S{0,8}(?::| [-–—=:]) )/gu;

/** A range without the white space at its start. */
function trimmed<T extends Range>(text: string, range: T): T {
  let { start } = range;
  while (start < range.end && /\s/.test(text[start]!)) start++;
  return { ...range, start };
}

/** The text of some prose, with its definitions and regions, and the place of each run. */
export function finish(prose: Prose): Required<MarkedText> & {
  starts: number[];
  places: number[];
} {
  const draft = prose.toString().replace(WRAP_IN_PROSE, " ").replaceAll("\r", "\n");
  const sections = namedSections(draft, prose.headings);
  const glossaries = sections.filter(({ kind }) => kind === "glossary");
  const glossaryStarts = glossaries.map(({ start }) => start);
  const regions: Region[] = [
    ...sections,
    ...prose.regions,
    ...prose.headings.map(({ start, end }) => ({ kind: "heading" as const, start, end })),
  ];
  const pairs = [...prose.definitions];
  for (const table of prose.tables) {
    const { start, end } = table;
    const section = glossaries[floorIndex(glossaryStarts, start)];
    const rows = table.rows.map((row) => row.map((cell) => trimmed(draft, cell)));
    const found = readGlossary(
      draft,
      rows,
      !!section && section.start <= start && end <= section.end,
    );
    for (const pair of found ?? []) pairs.push(pair);
    if (found || !table.isList) regions.push({ kind: found ? "glossary" : "table", start, end });
  }

  const abbreviations = prose.abbreviations.map((range) => trimmed(draft, range));
  const { text, move, starts, places, spelled } = spellOut(draft, abbreviations, prose, pairs);
  const moved = <T extends Range>(range: T, isOuter: boolean): T => {
    const { start, end } = trimmed(draft, range);
    return { ...range, start: move(start), end: isOuter ? move(end) : move(end - 1) + 1 };
  };
  const define = ({ shortForm, longForm }: Pair): Definition => ({
    shortForm: spanOf(text, shortForm.start, shortForm.end),
    longForm: spanOf(text, longForm.start, longForm.end),
    confidence: 1,
  });
  const definitions = pairs
    .map((pair) => ({
      shortForm: moved(pair.shortForm, false),
      longForm: moved(pair.longForm, false),
    }))
    .concat(spelled)
    .map(define)
    .filter(({ shortForm, longForm }) => shortForm.text && longForm.text)
    .sort((a, b) => a.shortForm.start - b.shortForm.start);
  return {
    text,
    definitions,
    regions: regions
      .map((region) => moved(region, true))
      .filter(({ start, end }) => start < end)
      .sort((a, b) => a.start - b.start || b.end - a.end),
    starts,
    places,
  };
}

/** The document of prose whose places are offsets in `source`. */
export function finishSource(prose: Prose, source: string): Extracted {
  const { starts, places, ...marked } = finish(prose);
  const locate = locator({ text: source });
  const lines: number[] = [];
  const columns: number[] = [];
  for (const place of places) {
    const { line, column } = locate(place);
    lines.push(line!);
    columns.push(column!);
  }
  return { ...marked, sourceMap: { starts, lines, columns } };
}

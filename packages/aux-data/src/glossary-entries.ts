import { type Definition, findOverlap, type MarkedText, type Range } from "@sdu/text";

const LONGEST_ENTRY = 400;
const LINE_START = /(?:^|[\r\n])[^\p{L}\r\n]{0,8}$/u;
const LINE_END = /^[^\p{L}\r\n]{0,8}(?:[\r\n]|$)/u;
const NEXT_LINE = /^[^\r\n]*[\r\n]\P{L}*$/u;

/** From the first of a definition's two forms to the last. */
export function siteOf({ shortForm, longForm }: Omit<Definition, "confidence">): Range {
  return {
    start: Math.min(shortForm.start, longForm.start),
    end: Math.max(shortForm.end, longForm.end),
  };
}

/**
 * For each definition that is an entry of a glossary, the entry with its description. A glossary
 * is one by its markup, or by having definitions at the starts of neighbouring lines.
 */
export function glossaryEntries(document: MarkedText): Map<Definition, Range> {
  const { text, definitions = [], regions = [] } = document;
  const glossaries = regions.filter(({ kind }) => kind === "glossary");
  const sites = definitions.map(siteOf);
  const isLine = sites.map(
    ({ start, end }, at) =>
      LINE_START.test(text.slice(Math.max(0, start - 10), start)) &&
      (definitions[at]!.shortForm.start === start || LINE_END.test(text.slice(end, end + 10))),
  );
  const followsLine = sites.map(({ start }, at) => {
    if (!isLine[at] || !isLine[at - 1]) return false;
    const { end } = sites[at - 1]!;
    return start - end <= LONGEST_ENTRY && NEXT_LINE.test(text.slice(end, start));
  });
  const entries = new Map<Definition, Range>();
  for (const [at, site] of sites.entries()) {
    const glossary = findOverlap(glossaries, site);
    if (!glossary && !followsLine[at] && !followsLine[at + 1]) continue;
    const rest = text.slice(site.end, site.end + LONGEST_ENTRY);
    const last = glossary?.end ?? site.end + rest.search(/[\r\n]|$/);
    const end = Math.min(last, site.end + rest.length, sites[at + 1]?.start ?? Infinity);
    entries.set(definitions[at]!, { start: site.start, end: Math.max(end, site.end) });
  }
  return entries;
}

import type { Region } from "@sdu/text";
import type { Heading } from "./prose.js";

const NUMBER = /^(?:(?:appendix|annex|chapter) )?(?:[\d.]+|[a-z][\d.]*|[ivx]+\.?)[:.]? /;
const RUN_IN_ABSTRACT = /^abstract ?[.:—–].+(?:\n.+)*/im;
const TERMS = "(?:abbreviations|acronyms|initialisms|terms|definitions|symbols|glossary)";
const TITLES: readonly (readonly [Region["kind"], RegExp])[] = [
  ["abstract", /^abstract$/],
  [
    "references",
    /^(?:(?:normative |informative )?references|bibliography|works cited|literature cited)$/,
  ],
  [
    "glossary",
    new RegExp(
      `^(?=.*(?:abbrev|acronym|gloss|nomen))(?:nomenclature|(?:(?:list|table|glossary) of )?${TERMS}(?:(?:,| and|, and| &) ${TERMS})*(?: used)?)$`,
    ),
  ],
];

/** The kind of section that a title such as "7. References" opens, if it is a special one. */
export function sectionKind(title: string): Region["kind"] | undefined {
  if (title.length > 80) return undefined;
  const bare = title.toLowerCase().replace(/\s+/g, " ").trim().replace(NUMBER, "");
  return TITLES.find(([, pattern]) => pattern.test(bare.replace(/[.:]$/, "")))?.[0];
}

/** The abstracts, bibliographies and glossaries that headings announce. */
export function namedSections(text: string, headings: readonly Heading[]): Region[] {
  const regions: Region[] = [];
  const runIn = RUN_IN_ABSTRACT.exec(text.slice(0, 10_000));
  if (runIn)
    regions.push({ kind: "abstract", start: runIn.index, end: runIn.index + runIn[0].length });
  for (const [index, { start, end, level }] of headings.entries()) {
    const kind = sectionKind(text.slice(start, end));
    if (!kind) continue;
    // An abstract is often set as a lesser or a greater heading than the sections after it.
    let next = index + 1;
    while (kind !== "abstract" && next < headings.length && headings[next]!.level > level) next++;
    regions.push({ kind, start: end, end: headings[next]?.start ?? text.length });
  }
  return regions;
}

import { findOverlap, indexAt, type MarkedText, type Range, type Region } from "@sdu/text";

/** `contents` is a table of contents or an index, and `notice` is a licence's boilerplate. */
export type Part = Region["kind"] | "contents" | "caption" | "notice";

interface Line extends Range {
  /** Trimmed. */
  readonly text: string;
}

interface Stretch extends Range {
  readonly kind: Part;
}

const NUMBER =
  /^(?:#{1,6}\s*|(?:Appendix\s+)?(?:[A-Z]|[IVX]{1,4}|\d{1,2})(?:\.\d{1,2}){0,4}[.:)]?\s+)/;
const ABSTRACT = /^(?:abstract|a b s t r a c t|(?:executive\s)?summary)\s*(?:$|[.:—–-])/i;
const AFTER_ABSTRACT = /^(?:introduction\s*$|(?:key\s?words|index\sterms)\s*(?:$|[.:—–-]))/i;
const SECTIONS: readonly (readonly [Part, RegExp])[] = [
  [
    "references",
    /^(?:(?:normative|informative)\s)?(?:references|bibliography|works\scited|literature(?:\scited)?|citations?|publications):?$/i,
  ],
  [
    "glossary",
    /^(?:list\sof\s)?(?:glossary(?:\sof\sterms)?|nomenclature|(?:terms\sand\s)?(?:abbreviations|acronyms)(?:\sand\s\w+|\sused)?):?$/i,
  ],
  ["contents", /^(?:(?:table\sof\s)?contents|list\sof\s(?:figures|tables)|(?:\w+\s)?index):?$/i],
];
const LEADER = /(?:\.\s?){4}\s*(?:\d{1,4}|[ivx]{1,5})$/;
/** A figure's or a table's, or a dated line of a revision history. */
const CAPTION =
  /^(?:(?:Figure|Fig\.|Table)\s\d[\d.]{0,8}[.:]|\W{0,3}\d{2,4}[./-]\d\d[./-]\d{2,4}\b)/;
const NOTICE =
  /copyright\s+(?:\(c\)|©|\d{4})|©|all\s+rights\s+reserved|without\s+(?:any\s+)?warrant|merchantability|neither\s+the\s+name\s+of|permission\s+is\s+(?:hereby\s+)?granted|is\s+free\s+software|(?:registered\s+)?trademarks?\s+of|licen[cs]ed\s+under|free\s+documentation\s+license/gi;
const LICENCE =
  /Everyone\s+is\s+permitted\s+to\s+copy\s+and\s+distribute|TERMS\s+AND\s+CONDITIONS\s+FOR|purpose\s+of\s+this\s+License|licenses\s+for\s+most\s+software/g;
const LICENCE_END =
  /END\s+OF\s+TERMS\s+AND\s+CONDITIONS|How\s+to\s+use\s+this\s+License\s+for|FUTURE\s+REVISIONS\s+OF\s+THIS\s+LICENSE/i;
const APART: readonly Part[] = [
  "heading",
  "contents",
  "glossary",
  "table",
  "caption",
  "references",
  "notice",
];
const LONGEST_LICENCE = 45_000;
const LONGEST_HEADING = 100;
const LONGEST_ABSTRACT = 4000;

/** Which parts of a text are not running prose, by its markup and, where that is silent, by its lines. */
export class Layout {
  readonly #parts = new Map<Part, Range[]>();

  constructor({ text, regions = [] }: MarkedText) {
    const lines = linesOf(text);
    const marked = regions.filter(({ kind }) => kind === "heading");
    const headings = lines.filter((line, at) =>
      marked.length > 0 ? findOverlap(marked, line) : looksLikeHeading(lines, at),
    );
    const stretches: Stretch[] = [
      ...regions,
      ...(marked.length > 0 ? [] : headings).map((line) => stretch("heading", line)),
      ...(regions.some(({ kind }) => kind === "abstract") ? [] : findAbstract(lines, headings)),
      ...findSections(lines, headings),
      ...findLicences(text),
      ...lines
        .filter(({ text }) => LEADER.test(text.slice(-20)))
        .map((line) => stretch("contents", line)),
      ...lines.filter(({ text }) => CAPTION.test(text)).map((line) => stretch("caption", line)),
      ...Array.from(text.matchAll(NOTICE), ({ index }) => stretch("notice", near(lines, index))),
    ];
    for (const { kind, start, end } of stretches.sort((a, b) => a.start - b.start)) {
      const ranges = this.#parts.get(kind) ?? [];
      const last = ranges.at(-1);
      if (last && start <= last.end)
        ranges[ranges.length - 1] = { ...last, end: Math.max(last.end, end) };
      else ranges.push({ start, end });
      this.#parts.set(kind, ranges);
    }
  }

  /** Whether a range lies in a part of any of these kinds. */
  isIn(range: Range, ...kinds: readonly Part[]): boolean {
    return kinds.some((kind) => findOverlap(this.#parts.get(kind) ?? [], range) !== undefined);
  }

  /** Whether a range is in the prose that is read in order, where a term is introduced. */
  isRunning(range: Range): boolean {
    return !this.isIn(range, ...APART);
  }
}

const stretch = (kind: Part, { start, end }: Range): Stretch => ({ kind, start, end });
const titleOf = ({ text }: Line): string => text.replace(NUMBER, "");

function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(/([^\r\n\f]*)(?:\r\n|[\r\n\f]|$)/g), ({ index, 1: line }) => ({
    text: line!.trim(),
    start: index,
    end: index + line!.length,
  }));
}

/** The part of a line that is within a sentence's length of an offset. */
function near(lines: readonly Line[], offset: number): Range {
  const { start, end } = lines[indexAt(lines, offset)]!;
  return { start: Math.max(start, offset - 150), end: Math.min(end, offset + 150) };
}

/** A short line with no full stop, which stands apart from what is around it. */
function looksLikeHeading(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at]!;
  if (text.length > LONGEST_HEADING || !/\p{L}/u.test(text)) return false;
  const [before, after] = [lines[at - 1]?.text ?? "", lines[at + 1]?.text ?? ""];
  if (/^#{1,6}\s/.test(text) || /^(?:={3,}|-{3,}|~{3,})$/.test(after)) return true;
  if (/[.,;:!?]["”’)]?$/.test(text) || !/^[\p{Lu}\d]/u.test(text)) return false;
  const next = after || lines[at + 2]?.text;
  if (!next || /^\p{Ll}/u.test(after) || !/^$|[.!?]$/.test(before)) return false;
  // The first line of a wrapped paragraph has no full stop either.
  return (before === "" && after === "") || text.length < 40 || ABSTRACT.test(after);
}

/** From an "Abstract" line to the next heading or, if there is none nearby, the end of its paragraph. */
function findAbstract(lines: readonly Line[], headings: readonly Line[]): Stretch[] {
  const at = lines.findIndex(
    (line) => /^[A-Z]/.test(titleOf(line)) && ABSTRACT.test(titleOf(line)),
  );
  const opening = lines[at];
  // A "Summary" is an abstract only at the front.
  if (!opening || (/^summary/i.test(titleOf(opening)) && opening.start > LONGEST_ABSTRACT))
    return [];
  const first = lines.findIndex(
    (line, index) => index >= at && titleOf(line).replace(ABSTRACT, ""),
  );
  const isHeading = new Set(headings);
  const rest = lines
    .slice(first + 1)
    .filter(({ start }) => start < opening.start + LONGEST_ABSTRACT);
  const closing =
    rest.find((line) => isHeading.has(line) || AFTER_ABSTRACT.test(titleOf(line))) ??
    rest.find(({ text }) => text === "");
  return [
    {
      kind: "abstract",
      start: opening.start,
      end: closing?.start ?? lines[first]?.end ?? opening.end,
    },
  ];
}

/** The sections that their titles name: each runs to the next heading, and contents to the next sentence. */
function findSections(lines: readonly Line[], headings: readonly Line[]): Stretch[] {
  const isHeading = new Set(headings);
  const sections: Stretch[] = [];
  let kind: Part | undefined;
  for (const line of lines) {
    const title = line.text.length <= LONGEST_HEADING ? titleOf(line) : "";
    const named = /^[A-Z]/.test(title) && SECTIONS.find(([, name]) => name.test(title))?.[0];
    if (named) kind = named;
    else if (kind === "contents" ? isSentence(line) : isHeading.has(line)) kind = undefined;
    if (kind) sections.push({ kind, start: line.start, end: line.end });
  }
  return sections;
}

function isSentence({ text }: Line): boolean {
  return (
    !LEADER.test(text.slice(-20)) &&
    (text.length > LONGEST_HEADING || /\p{L}\)?\.(?:$|\s\p{Lu})/u.test(text.slice(12)))
  );
}

/** The full texts of the GNU and Apache licences, which a writer may not change. */
function findLicences(text: string): Stretch[] {
  const licences: Stretch[] = [];
  let searched = 0;
  for (const { index: start } of text.matchAll(LICENCE)) {
    if (start < searched) continue;
    const length = text.slice(start, start + LONGEST_LICENCE).search(LICENCE_END);
    searched = start + (length < 0 ? LONGEST_LICENCE : length);
    if (length >= 0) licences.push({ kind: "notice", start, end: searched });
  }
  return licences;
}

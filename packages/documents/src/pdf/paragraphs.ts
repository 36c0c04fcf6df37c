import { Prose, WRAP } from "../markup/prose.js";
import { sectionKind } from "../markup/sections.js";
import { inReadingOrder } from "./columns.js";
import { plainLetters, type Run, textOf } from "./fragments.js";
import { hyphenJudge } from "./hyphens.js";
import { type Line, toLines } from "./lines.js";
import { findFurniture, type Page } from "./margins.js";

/** A paragraph or a heading. Each line but the first has what stands before it. */
type Block = { readonly line: Line; readonly before: Separator }[];
type Separator = "\n\n" | "\n" | typeof WRAP;

const BULLET = /^(?:[•◦▪‣∙●○■*–-] |\[\w{1,12}\] )/;
const SENTENCE_END = /[.:!?][)"”’]?$/;
const BROKEN_WORD = /[\p{L}\p{N}][-\u2010\u00ad]$/u;
/** A line of a table of contents or of an index. */
const LEADERS = /(?:\. ?){5}/;
const NUMBERED_HEADING = /^(?:\d+(?:\.\d+)*\.?|[IVX]+\.) \p{Lu}[^.]{2,60}$/u;

/** The value that has the most weight. */
function commonest(weighted: Iterable<readonly [value: number, weight: number]>): number {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** The usual distance between baselines, in ems. */
function leadingOf(lines: readonly Line[]): number {
  const drops = lines
    .slice(1)
    .map(
      ({ baseline, size }, at) => Math.round((20 * (baseline - lines[at]!.baseline)) / size) / 20,
    )
    .filter((drop) => drop > 0.8 && drop < 2.6);
  // Where paragraphs are short, the gap between them is as common, but it is wider.
  return commonest(drops.map((drop) => [drop, 1 / drop])) || 1.2;
}

function separatorOf(before: Line, line: Line, leading: number): Separator {
  const em = Math.max(line.size, before.size);
  if (Math.abs(line.size - before.size) > 0.08 * em || BULLET.test(line.text)) return "\n\n";
  const drop = (line.baseline - before.baseline) / em;
  const hasEnded = SENTENCE_END.test(before.text.slice(-2));
  // A sentence can run on into the next column or page.
  if (line.page !== before.page || drop < 0) return hasEnded ? "\n\n" : WRAP;
  if (drop > 1.25 * leading && (hasEnded || drop > 2.5 || !/^\p{Ll}/u.test(line.text)))
    return "\n\n";
  if (line.cells.length > 1) return "\n";
  const isShort = before.right < line.right - 4 * em;
  return hasEnded && (isShort || line.left > before.left + 0.7 * em) ? "\n\n" : WRAP;
}

function toBlocks(lines: readonly Line[]): Block[] {
  const leading = leadingOf(lines);
  const blocks: Block[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const last = block?.at(-1)?.line;
    const followsTitle = block?.length === 1 && sectionKind(last!.text);
    const before = !last || followsTitle ? "\n\n" : separatorOf(last, line, leading);
    if (before === "\n\n") blocks.push([]);
    blocks.at(-1)!.push({ line, before });
  }
  return blocks;
}

function isHeading(block: Block, bodySize: number): boolean {
  const { size, text } = block[0]!.line;
  if (size > 1.12 * bodySize) return block.length <= 3;
  return block.length === 1 && (NUMBERED_HEADING.test(text) || sectionKind(text) !== undefined);
}

/** Makes a test for code. In a typescript, a monospaced font does not mark it. */
function codeTest(runs: readonly Run[]): (run: Run) => boolean {
  const length = (some: readonly Run[]): number => some.reduce((n, run) => n + run.text.length, 0);
  const fontsTell = length(runs.filter((run) => run.isMonospaced)) < 0.8 * length(runs);
  return (run) => fontsTell && run.isMonospaced;
}

/** The prose of a PDF's pages, whose places are page numbers. */
export function toProse(pages: readonly Page[]): Prose {
  const fragments = pages.flatMap((page) => page.fragments);
  const bodySize = commonest(fragments.map((f) => [Math.round(f.size * 2) / 2, textOf(f).length]));
  const isCode = codeTest(fragments.flatMap(({ runs }) => runs));
  const furniture = findFurniture(pages, bodySize);
  const lines = pages
    .map((page) => inReadingOrder(page.fragments.filter((fragment) => !furniture.has(fragment))))
    .flatMap((body, index) => toLines(body, index + 1))
    .filter(({ text }) => !LEADERS.test(text));
  const keepsHyphen = hyphenJudge(lines.map(({ text }) => text));
  const prose = new Prose("units");

  function writeLine({ cells, page }: Line, dropsHyphen: boolean): void {
    const last = cells.at(-1)!.at(-1);
    for (const cell of cells) {
      if (cell !== cells[0]) prose.separate("\t");
      for (const run of cell) {
        const text = run === last && dropsHyphen ? run.text.slice(0, -1) : run.text;
        if (text.startsWith(" ")) prose.separate(" ");
        if (isCode(run)) prose.omit(page);
        else prose.write(plainLetters(text), page);
      }
    }
  }

  function writeBlock(block: Block): void {
    for (const [index, { line }] of block.entries()) {
      const next = block[index + 1];
      const isBroken = next?.before === WRAP && BROKEN_WORD.test(line.text.slice(-3));
      writeLine(line, isBroken && !keepsHyphen(line.text, next.line.text));
      if (next && !isBroken) prose.separate(next.before);
    }
  }

  for (const block of toBlocks(lines)) {
    const runs = block.flatMap(({ line }) => line.cells.flat());
    if (runs.every((run) => isCode(run) || !run.text.trim())) continue;
    const range = prose.block(() => writeBlock(block));
    // Sizes rank headings poorly, so any heading ends the section before it.
    if (isHeading(block, bodySize)) prose.headings.push({ ...range, level: 1 });
  }
  return prose;
}

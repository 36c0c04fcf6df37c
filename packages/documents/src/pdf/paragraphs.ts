import { Prose, WRAP } from "../markup/prose.js";
import { sectionKind } from "../markup/sections.js";
import { inReadingOrder } from "./columns.js";
import { type Fragment, plainLetters, type Run, textOf } from "./fragments.js";
import { hyphenJudge } from "./hyphens.js";
import { findFurniture, type Page } from "./margins.js";

/** Fragments on one baseline. There are several cells only where wide gaps part them. */
interface Line extends Omit<Fragment, "runs"> {
  readonly cells: Run[][];
  readonly page: number;
  text: string;
}

const CELL_GAP = 1.5;
const BULLET = /^(?:[•◦▪‣∙●○■*–-] |\[\w{1,12}\] )/;
const SENTENCE_END = /[.:!?][)"”’]?$/;
/** A line of a table of contents or of an index. */
const LEADERS = /(?:\. ?){5}/;
const RUN_IN_ABSTRACT = /^abstract ?[.:—–]/i;

/** The value that has the most weight. */
function commonest(weighted: Iterable<readonly [value: number, weight: number]>): number {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function toLines(fragments: readonly Fragment[], page: number): Line[] {
  const lines: Line[] = [];
  for (const { runs, ...box } of fragments) {
    const last = lines.at(-1);
    const text = textOf({ runs });
    const gap = (box.left - (last?.right ?? 0)) / box.size;
    if (!last || Math.abs(box.baseline - last.baseline) > 0.5 * box.size || gap < -1) {
      lines.push({ ...box, cells: [[...runs]], page, text });
      continue;
    }
    if (gap > CELL_GAP) last.cells.push([]);
    const cell = last.cells.at(-1)!;
    cell.push({ text: " ", isMonospaced: false });
    for (const run of runs) cell.push(run);
    last.text += ` ${text}`;
    last.right = box.right;
  }
  return lines;
}

/** What stands between two lines. `leading` is the usual distance of baselines, in ems. */
function separatorOf(before: Line, line: Line, leading: number): "\n\n" | "\n" | typeof WRAP {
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

/** The prose of a PDF's pages, whose places are page numbers. */
export function toProse(pages: readonly Page[]): Prose {
  const fragments = pages.flatMap((page) => page.fragments);
  const bodySize = commonest(fragments.map((f) => [Math.round(f.size * 2) / 2, textOf(f).length]));
  // In a typescript, a monospaced font does not mark code.
  const share = (isMonospaced: boolean): number =>
    fragments
      .flatMap(({ runs }) => runs)
      .reduce((sum, run) => sum + (run.isMonospaced === isMonospaced ? run.text.length : 0), 0);
  const fontsTell = share(true) < 4 * share(false);
  const isCode = (run: Run): boolean => fontsTell && run.isMonospaced;
  const furniture = findFurniture(pages, bodySize);
  const lines = pages.flatMap((page, index) =>
    toLines(inReadingOrder(page.fragments.filter((f) => !furniture.has(f))), index + 1),
  );
  const drops = lines
    .slice(1)
    .map(
      (line, index) => Math.round((20 * (line.baseline - lines[index]!.baseline)) / line.size) / 20,
    )
    .filter((drop) => drop > 0.8 && drop < 2.6);
  const leading = commonest(drops.map((drop) => [drop, 1 / drop])) || 1.2;
  const keepsHyphen = hyphenJudge(lines.map(({ text }) => plainLetters(text)));

  const prose = new Prose("units");
  const kept = lines.filter(({ text }) => !LEADERS.test(text));
  const separators = kept.map((line, at) =>
    at ? separatorOf(kept[at - 1]!, line, leading) : "\n\n",
  );
  let block = { start: 0, first: 0 };
  let isJoined = false;
  for (const [index, line] of kept.entries()) {
    if (!isJoined) prose.separate(separators[index]);
    if (separators[index] === "\n\n") block = { start: prose.length, first: index };
    const next = separators[index + 1] === WRAP ? kept[index + 1] : undefined;
    isJoined = !!next && /[\p{L}\p{N}][-\u2010\u00ad]$/u.test(line.text.slice(-3));
    const dropsHyphen = isJoined && !keepsHyphen(plainLetters(line.text), plainLetters(next!.text));
    const isListing = line.cells.flat().every((run) => isCode(run) || !run.text.trim());
    for (const cell of isListing && index === block.first ? [] : line.cells) {
      if (cell !== line.cells[0]) prose.separate("\t");
      for (const run of cell) {
        const isLast = run === line.cells.at(-1)!.at(-1);
        if (!isCode(run)) {
          prose.write(
            plainLetters(isLast && dropsHyphen ? run.text.slice(0, -1) : run.text),
            line.page,
          );
          continue;
        }
        if (run.text.startsWith(" ")) prose.separate(" ");
        prose.omit(line.page);
      }
    }
    if (isListing && index === block.first) block.first++;

    const range = { start: block.start, end: prose.length };
    const first = kept[block.first];
    const isAlone = index === block.first && !!sectionKind(line.text);
    if (!first || (!isAlone && (separators[index + 1] ?? "\n\n") !== "\n\n")) continue;
    const isLarge = first.size > 1.12 * bodySize && index - block.first < 3;
    const isNumbered =
      index === block.first && /^(?:\d+(?:\.\d+)*\.?|[IVX]+\.) \p{Lu}[^.]{2,60}$/u.test(line.text);
    if (isLarge || isAlone || isNumbered) {
      // Sizes rank headings poorly, so any heading ends the section before it.
      prose.headings.push({ ...range, level: 1 });
      separators[index + 1] = "\n\n";
    } else if (RUN_IN_ABSTRACT.test(first.text)) prose.regions.push({ kind: "abstract", ...range });
  }
  return prose;
}

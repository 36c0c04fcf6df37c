import type { MarkedText, Range } from "@sdu/text";

/** A heading or a paragraph. The line breaks of a `flowing` one only wrap it, and need not be shown. */
export interface Block extends Range {
  readonly kind: "heading" | "flowing" | "lines";
}

const LINE = /[^\r\n]+/g;
const LIST_ITEM = /^\s*(?:[-*+•|>]|\(?\w{1,2}[.)])\s/;
/** Editors wrap lines between these widths. */
const [NARROWEST, WIDEST] = [35, 130];

/** Splits a text at its headings and blank lines. Only white space lies between the blocks. */
export function blocksOf({ text, regions = [] }: MarkedText): Block[] {
  const blocks: Block[][] = [];
  let done = 0;
  for (const { kind, start, end } of regions) {
    if (kind !== "heading" || start < done || start === end) continue;
    blocks.push(paragraphs(text, done, start), [{ kind, start, end }]);
    done = end;
  }
  return [...blocks, paragraphs(text, done, text.length)].flat();
}

function paragraphs(text: string, from: number, to: number): Block[] {
  const groups: { start: number; end: number; lines: string[] }[] = [];
  for (const { 0: line, index } of text.slice(from, to).matchAll(LINE)) {
    if (line.trim() === "") continue;
    const [start, end] = [from + index, from + index + line.length];
    const last = groups.at(-1);
    if (last && /^(?:\r\n?|\n)$/.test(text.slice(last.end, start))) {
      last.end = end;
      last.lines.push(line);
    } else groups.push({ start, end, lines: [line] });
  }
  return groups.map(({ lines, ...range }) => ({
    kind: isWrapped(lines) ? "flowing" : "lines",
    ...range,
  }));
}

/** Whether lines are wrapped prose, and not a list, a table or verse. */
function isWrapped(lines: readonly string[]): boolean {
  const [full, continued] = [lines.slice(0, -1), lines.slice(1)];
  return (
    full.every(({ length }) => length >= NARROWEST && length <= WIDEST) &&
    continued.some((line) => /^\s*\p{Ll}/u.test(line)) &&
    !continued.some((line) => LIST_ITEM.test(line) || /\S(?:\t| {3})/.test(line))
  );
}

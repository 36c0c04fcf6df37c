import { isNoteMark } from "../markup/prose.js";

/** Text in one font. */
export interface Run {
  readonly text: string;
  readonly isMonospaced: boolean;
}

/** Text on one baseline with no wide gap in it. Lengths are points, from the page's top left. */
export interface Fragment {
  readonly runs: Run[];
  readonly left: number;
  right: number;
  baseline: number;
  /** Of its longest run. */
  size: number;
}

/** What PDF.js gives for a piece of text, on an upright page. */
export interface Item extends Run {
  readonly left: number;
  readonly width: number;
  readonly baseline: number;
  readonly size: number;
}

/** The narrowest gap between columns, in ems. LaTeX's default is 1. */
const GUTTER = 0.8;
const SPACE = 0.15;

/** TeX's older fonts set an accent as a character of its own, before the letter. */
const ACCENTS: Readonly<Record<string, string>> = {
  "´": "\u0301",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030c",
  "¸": "\u0327",
};

/** The text of all of a fragment's runs. */
export function textOf({ runs }: Pick<Fragment, "runs">): string {
  return runs.map(({ text }) => text).join("");
}

/** Text with its ligatures spelled out, and its accents on their letters. */
export function plainLetters(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/([´¨ˆ˜ˇ¸])(\p{L})/gu, (_, accent: string, letter: string) =>
      `${letter === "ı" ? "i" : letter}${ACCENTS[accent]}`.normalize(),
    )
    .replace(/[^\P{Cc}\s]/gu, "");
}

/** Joins a page's items, in the order in which they are drawn. */
export function toFragments(items: readonly Item[]): Fragment[] {
  const fragments: Fragment[] = [];
  let longest = 0;
  let isSpaced = false;
  for (const { text, isMonospaced, left, width, baseline, size } of items) {
    if (!text.trim()) {
      isSpaced ||= text !== "";
      continue;
    }
    const last = fragments.at(-1);
    const em = Math.max(size, last?.size ?? 0);
    const gap = (left - (last?.right ?? 0)) / em;
    if (!last || Math.abs(baseline - last.baseline) > 0.6 * em || gap > GUTTER || gap < -1) {
      fragments.push({ runs: [{ text, isMonospaced }], left, right: left + width, baseline, size });
      longest = text.length;
    } else {
      const isRaised = size < 0.85 * last.size && baseline < last.baseline - 0.2 * em;
      const isMark = isRaised && isNoteMark(text);
      // A footnote begins with its mark, which is no part of its first word.
      const followsMark = last.size < 0.85 * size && last.baseline < baseline - 0.2 * em;
      const space = isSpaced || gap > SPACE || followsMark ? " " : "";
      const previous = last.runs.at(-1)!;
      const added = isMark ? "" : space + text;
      if (isMark || previous.isMonospaced === isMonospaced)
        last.runs.splice(-1, 1, { ...previous, text: previous.text + added });
      else last.runs.push({ text: added, isMonospaced });
      last.right = Math.max(last.right, left + width);
      if (!isMark && text.length > longest) {
        longest = text.length;
        Object.assign(last, { baseline, size });
      }
    }
    isSpaced = false;
  }
  return fragments;
}

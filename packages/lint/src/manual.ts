import type { Mention } from "./analysis.js";

const SOFTWARE_WORD =
  /\b(?:files?|install|download|directory|command|click|menu|compiler?|program|package|library|license|editor|syntax|option|version|driver|script|software|Linux|Windows)\b/g;
/** What a reader leaves of code or maths, and what plain text has of code. */
const CODE = /…|`\w|[a-z]_[a-z]|\s--[a-z]|\s\/[a-z]+\//g;
const EVERYDAY_SOURCES: readonly string[] = ["everyday list", "WordNet", "NASA list"];
const LEAST_SIMILARITY = 0.35;

/**
 * Whether a text is a software manual. Its capitals are often programs and constants, and its
 * sections are looked up rather than read in order.
 */
export function isManual(text: string, hasAbstract: boolean): boolean {
  const thousands = text.length / 1000;
  const words = text.match(SOFTWARE_WORD)?.length ?? 0;
  // A paper's formulas look like code, and it has some of these words too.
  if (words < thousands * (hasAbstract ? 3 : 0.5)) return false;
  // A short note must be thick with signs.
  return words + (text.match(CODE)?.length ?? 0) >= (thousands < 1 ? 10 : Math.max(4, thousands));
}

/** Whether a meaning is an everyday one that its context does not bear out. A manual's PID is no disease. */
export function isFarFetched({ evidence }: Mention): boolean {
  return (
    evidence !== undefined &&
    EVERYDAY_SOURCES.includes(evidence.source) &&
    evidence.similarity < LEAST_SIMILARITY
  );
}

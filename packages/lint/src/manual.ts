import type { Mention } from "./analysis.js";

/** What a reader leaves of code, what plain text has of it, and the words of software. */
const SOFTWARE =
  /…|`\w|[a-z]_[a-z]|\s--[a-z]|\s\/[a-z]+\/|\b(?:files?|install|download|directory|command|click|menu|compile|driver|kernel|script|software|Linux|Windows)\b/g;
const LEAST_SIGNS = 10;
/** A page of a manual can have few. A note that is shorter than this shows too little to tell. */
const PAGE = { characters: 1500, signs: 4 };
/** A long paper has ten such signs too. */
const MOST_CHARACTERS_A_SIGN = 1000;
const EVERYDAY_SOURCES: readonly string[] = ["everyday list", "WordNet", "NASA list"];
const LEAST_SIMILARITY = 0.35;

/**
 * Whether a text is a software manual. Its capitals are often programs and constants, and its
 * sections are looked up rather than read in order.
 */
export function isManual(text: string): boolean {
  const signs = text.match(SOFTWARE)?.length ?? 0;
  const least = text.length >= PAGE.characters ? PAGE.signs : LEAST_SIGNS;
  return signs >= Math.max(least, text.length / MOST_CHARACTERS_A_SIGN);
}

/** Whether a meaning is an everyday one that its context does not bear out. A manual's PID is no disease. */
export function isFarFetched({ evidence }: Mention): boolean {
  return (
    evidence !== undefined &&
    EVERYDAY_SOURCES.includes(evidence.source) &&
    evidence.similarity < LEAST_SIMILARITY
  );
}

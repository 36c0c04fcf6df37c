import type { Span } from "@sdu/text";
import type { Mention } from "./analysis.js";

const EXPANSIONS: ReadonlyMap<string, string> = new Map([
  ["AM", "ante meridiem"],
  ["PM", "post meridiem"],
]);
const HOUR = /(?<![\d.,])(?:0?[1-9]|1[0-2])(?:[:.][0-5]\d){0,2}\s?$/;

/** The `AM` or `PM` of a time of day. It keeps its meaning in a text whose other `PM` is a minister. */
export function clockTime(text: string, span: Span): Mention | undefined {
  const expansion = EXPANSIONS.get(span.text.replaceAll(".", ""));
  if (!expansion || !HOUR.test(text.slice(Math.max(0, span.start - 12), span.start)))
    return undefined;
  return {
    ...span,
    status: "retrieved",
    expansion,
    confidence: 0.99,
    evidence: { source: "clock time", similarity: 1 },
    alternatives: [],
  };
}

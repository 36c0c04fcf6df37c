import type { Span } from "@sdu/text";
import { definitionLabels, type PlacedPassage, toPassages } from "./passages.js";
import type { PairRanker } from "./ranker/pair-ranker.js";
import { sectionsOf } from "./sections.js";

const NO_SPACE_BEFORE = /^(?:[,.;:?!%)\]}/-]|['’]s)$/;
const NO_SPACE_AFTER = /^[([{/\\-]$/;

/** The text that some words most likely came from, and where each is in it. */
export function joinWords(words: readonly string[]): { text: string; spans: Span[] } {
  let text = "";
  const spans = words.map((word, index) => {
    if (index > 0 && !NO_SPACE_BEFORE.test(word) && !NO_SPACE_AFTER.test(words[index - 1]!))
      text += " ";
    text += word;
    return { text: word, start: text.length - word.length, end: text.length };
  });
  return { text, spans };
}

/** The passages of each sentence that is already split into words, with the ranker's hints. */
export async function splitSentencePassages(
  sentences: readonly (readonly string[])[],
  ranker: PairRanker,
  signal?: AbortSignal,
): Promise<PlacedPassage[][]> {
  const joined = sentences.map(joinWords);
  const texts = joined.map(({ text }) => sectionsOf(text));
  const definitions = await ranker.define(texts, signal);
  return joined.map(({ spans }, index) =>
    toPassages(spans, definitionLabels(spans, definitions[index]!)),
  );
}

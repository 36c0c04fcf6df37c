import type { RegisterData } from "@sdu/disambiguator/training";
import type { Lexicon } from "@sdu/tagger/training";

/** Damps the differences among the most frequent words. */
const RANK_OFFSET = 100;
const UNLISTED_RANK = 30_000;

function ranksOf(words: readonly string[]): Map<string, number> {
  return new Map(
    words.filter((word) => /^[a-z]{2,}$/.test(word)).map((word, index) => [word, index + 1]),
  );
}

/**
 * How typical each word is of the corpus. By Zipf's law, a ratio of ranks is one of frequencies.
 * `general` is BERT's vocabulary, which is in order of frequency in Wikipedia and books.
 */
export function buildRegister(lexicon: Lexicon, general: readonly string[]): RegisterData {
  const [inside, outside] = [ranksOf(lexicon.table.words()), ranksOf(general)];
  const logRank = (ranks: Map<string, number>, word: string): number =>
    Math.log((ranks.get(word) ?? UNLISTED_RANK) + RANK_OFFSET);
  const scored = [...new Set([...inside.keys(), ...outside.keys()])]
    .map((word): [string, number] => [
      word,
      Number((logRank(outside, word) - logRank(inside, word)).toFixed(1)),
    ])
    .filter(([, score]) => Math.abs(score) > 0.2);
  return {
    words: scored.map(([word]) => word).join(" "),
    scores: scored.map(([, score]) => score),
  };
}

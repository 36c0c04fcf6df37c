import type { Document } from "@sdu/documents";
import type { LexiconData } from "@sdu/tagger/training";
import { splitSentences } from "@sdu/text";

const SIZE = 30_000;

/** Counts how a corpus writes each word. Frequency is the number of documents that use it. */
export async function buildLexicon(documents: AsyncIterable<Document>): Promise<LexiconData> {
  const counts = new Map<
    string,
    { documents: number; last: unknown; uses: number; lower: number; upper: number }
  >();
  for await (const { id, text } of documents) {
    for (const { words } of splitSentences(text)) {
      for (const [index, { text: word }] of words.entries()) {
        const lower = word.toLowerCase();
        let count = counts.get(lower);
        if (!count) {
          count = { documents: 0, last: undefined, uses: 0, lower: 0, upper: 0 };
          counts.set(lower, count);
        }
        if (count.last !== id) count.documents++;
        count.last = id;
        if (index === 0) continue;
        count.uses++;
        if (word === lower) count.lower++;
        else if (word === word.toUpperCase()) count.upper++;
      }
    }
  }
  const kept = [...counts].sort(([, a], [, b]) => b.documents - a.documents).slice(0, SIZE);
  const shares = (kind: "lower" | "upper"): number[] =>
    kept.map(([, count]) => Math.round((100 * count[kind]) / (count.uses || 1)));
  return {
    words: kept.map(([word]) => word).join(" "),
    lower: shares("lower"),
    upper: shares("upper"),
  };
}

import type { Hit } from "@sdu/retrieval";
import type { Example, ExampleQuery } from "./example.js";
import { byMeaning, meanSimilarity, softNearest } from "./rules.js";
import type { WordEvidence } from "./word-evidence.js";

/** What one encoder's search says of one candidate. */
export interface Summary {
  readonly nearest: Hit<Example> | undefined;
  readonly scores: readonly number[];
  /** How many examples it has: from the training set, then from AuxAD, substituted, and documents. */
  readonly counts: readonly number[];
}

const KINDS = [undefined, "auxad", "substituted", "document"];

/** Sums up a search for each candidate. A kind that a candidate lacks takes its gloss's cosine. */
export function summarize(hits: readonly Hit<Example>[], candidates: readonly string[]): Summary[] {
  const meanings = byMeaning(hits);
  return candidates.map((expansion) => {
    const own = meanings.get(expansion) ?? [];
    const gloss = own.find(({ item }) => item.kind === "gloss")?.similarity ?? 0;
    const kinds = KINDS.map((kind) => own.filter(({ item }) => item.kind === kind));
    const scores = [own, ...kinds].flatMap((some) =>
      some[0]
        ? [some[0].similarity, softNearest(some), meanSimilarity(some)]
        : new Array<number>(3).fill(gloss),
    );
    return {
      nearest: own[0],
      scores: [gloss, ...scores],
      counts: kinds.map(({ length }) => length),
    };
  });
}

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).map((word) => word.slice(0, 6));

/**
 * A row of features for each candidate, from each encoder's summaries, the first of which must have
 * seen every example. A ranker only fits the features it was trained on: a change is a new format.
 */
export function describeCandidates(
  query: ExampleQuery,
  candidates: readonly string[],
  evidence: {
    summaries: readonly (readonly Summary[])[];
    words: WordEvidence;
    trainingSize: number;
  },
): number[][] {
  const { summaries, trainingSize } = evidence;
  const stems = new Set(stemsOf(query.context.text));
  const rows = candidates.map((expansion, at) => {
    const [train, ...others] = summaries[0]![at]!.counts as [number, ...number[]];
    const words = stemsOf(expansion);
    const shared = words.filter((stem) => stems.has(stem)).length;
    // Counts are scaled to one size of training set, so that one ranker serves the partial and the full.
    const counts = [(7000 * train) / Math.max(1, trainingSize), ...others];
    return [
      ...summaries.flatMap((summary) => summary[at]!.scores),
      ...counts.flatMap((count) => [Math.log1p(count), Number(count > 0)]),
      shared / (words.length || 1),
      Number(shared > 0),
    ];
  });
  const matches = withLeads(evidence.words.scores(query, candidates));
  return withLeads(rows).map((row, at) => [...row, Math.log(stems.size + 1), ...matches[at]!]);
}

/** Each row, followed by how far it is behind the best candidate in each column. */
function withLeads(rows: readonly (readonly number[])[]): number[][] {
  const best = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]!))) ?? [];
  return rows.map((row) => [...row, ...row.map((value, column) => value - best[column]!)]);
}

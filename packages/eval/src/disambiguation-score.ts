import { SduError } from "@sdu/text";
import { type Score, scoreCounts, withF1 } from "./counts.js";
import { matchById } from "./records.js";
import type { SciAdExample, SciAdPrediction } from "./sciad.js";

/** The gold and the predicted expansion of one example. */
export type Outcome = readonly [gold: string, predicted: string];

/** The official macro score. An expansion that is never predicted has precision 1, so read accuracy too. */
export interface DisambiguationScore extends Score {
  readonly accuracy: number;
}

export interface DisambiguationInput {
  readonly gold: readonly Pick<SciAdExample, "id" | "expansion">[];
  readonly predicted: readonly SciAdPrediction[];
}

/** The outcome of each example, to score or to resample. Throws if the ids do not match. */
export function listOutcomes({ gold, predicted }: DisambiguationInput): Outcome[] {
  return matchById(gold, predicted).map(([{ id, expansion }, { prediction }]) => {
    if (expansion !== undefined) return [expansion, prediction];
    throw new SduError("INVALID_INPUT", `The gold example ${id} has no expansion.`, {
      remedy: "Score against a labelled split, such as dev.",
    });
  });
}

/** The official score of the outcomes that {@link listOutcomes} listed. */
export function scoreOutcomes(outcomes: readonly Outcome[]): DisambiguationScore {
  const classes = new Map(outcomes.map(([gold]) => [gold, { right: 0, predicted: 0, gold: 0 }]));
  for (const [gold, predicted] of outcomes) {
    classes.get(gold)!.gold++;
    const counts = classes.get(predicted);
    if (!counts) continue;
    counts.predicted++;
    counts.right += Number(gold === predicted);
  }
  const scores = [...classes.values()].map(scoreCounts);
  const mean = (field: keyof Score): number =>
    scores.reduce((sum, score) => sum + score[field], 0) / scores.length;
  const accuracy =
    outcomes.filter(([gold, predicted]) => gold === predicted).length / outcomes.length;
  return { ...withF1(mean("precision"), mean("recall")), accuracy };
}

/** The official SciAD score: precision and recall averaged over the gold expansions, and their harmonic mean. */
export function scoreDisambiguation(input: DisambiguationInput): DisambiguationScore {
  return scoreOutcomes(listOutcomes(input));
}

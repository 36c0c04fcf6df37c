import { type Label, SduError } from "@sdu/text";
import { type Counts, countMatches, type Score, scoreCounts, sumCounts, withF1 } from "./counts.js";
import { matchById } from "./records.js";
import type { SciAiExample, SciAiPrediction } from "./sciai.js";

/** The matches in one sentence. */
export interface SentenceCounts {
  readonly short: Counts;
  readonly long: Counts;
}

type Kind = keyof SentenceCounts;

/** The official macro score, and that of each class. */
export interface IdentificationScore extends Score {
  readonly short: Score;
  readonly long: Score;
}

export interface IdentificationInput {
  readonly gold: readonly Pick<SciAiExample, "id" | "labels">[];
  readonly predicted: readonly SciAiPrediction[];
}

/** As in the official scorer, only `B-` and `O` close a span: an `I-` of the other class does not. */
function spansOf(labels: readonly Label[], kind: Kind): Set<string> {
  const spans: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const [index, label] of labels.entries()) {
    if (label[0] !== "I") open = undefined;
    if (!label.endsWith(kind)) continue;
    if (open) open[1] = index;
    else {
      open = [index, index];
      spans.push(open);
    }
  }
  return new Set(spans.map(String));
}

/** The matches in each sentence, to score or to resample. Throws if ids or lengths do not match. */
export function countIdentification({ gold, predicted }: IdentificationInput): SentenceCounts[] {
  return matchById(gold, predicted).map(([{ id, labels }, { predictions }]) => {
    if (!labels) {
      throw new SduError("INVALID_INPUT", `The gold example ${id} has no labels.`, {
        remedy: "Score against a labelled split, such as dev.",
      });
    }
    if (labels.length !== predictions.length) {
      throw new SduError(
        "INVALID_INPUT",
        `${id} has ${labels.length} gold labels and ${predictions.length} predictions.`,
        {
          remedy: "Predict one label for each token.",
        },
      );
    }
    const count = (kind: Kind): Counts =>
      countMatches(spansOf(labels, kind), spansOf(predictions, kind));
    return { short: count("short"), long: count("long") };
  });
}

/** The official score of the sentences that {@link countIdentification} counted. */
export function scoreSentences(sentences: readonly SentenceCounts[]): IdentificationScore {
  const short = scoreCounts(sumCounts(sentences.map((counts) => counts.short)));
  const long = scoreCounts(sumCounts(sentences.map((counts) => counts.long)));
  return {
    ...withF1((short.precision + long.precision) / 2, (short.recall + long.recall) / 2),
    short,
    long,
  };
}

/** The official SciAI score: exact spans, with F1 the harmonic mean of macro precision and macro recall. */
export function scoreIdentification(input: IdentificationInput): IdentificationScore {
  return scoreSentences(countIdentification(input));
}

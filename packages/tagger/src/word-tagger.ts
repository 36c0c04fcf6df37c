import { LABELS, type Label } from "@sdu/text";

/** A sentence, or a window of a long one, as a word tagger takes it. */
export interface Passage {
  readonly words: readonly string[];
  /** The pair ranker's definitions, as a label for each word. A tagger may ignore them. */
  readonly hints: readonly Label[];
}

/** Scores each word's label. The rule baseline, compact models, transformers and ensembles all do. */
export interface WordTagger {
  /** Whether it need not be asked about a sentence whose acronyms are plain from their shape. */
  readonly followsShapes?: boolean;
  /** For each passage, a row of logits for each word, in the order of `LABELS`. */
  logits(passages: readonly Passage[], options?: { signal?: AbortSignal }): Promise<Float32Array[]>;
  close(): Promise<void>;
}

const WIDTH = LABELS.length;

/** The best labels in which each `I-` follows a label of its own kind (Viterbi). */
export function decodeLabels(logits: Float32Array): Label[] {
  const length = logits.length / WIDTH;
  const from = new Uint8Array(logits.length);
  let totals = [0, -Infinity, -Infinity, -Infinity, -Infinity];
  for (let word = 0; word < length; word++) {
    const before = totals;
    const best = before.indexOf(Math.max(...before));
    totals = LABELS.map((name, label) => {
      // Each I- label comes right after its B- label in LABELS.
      const continued = before[label]! > before[label - 1]! ? label : label - 1;
      const previous = name[0] === "I" ? continued : best;
      from[word * WIDTH + label] = previous;
      return before[previous]! + logits[word * WIDTH + label]!;
    });
  }
  const labels = new Array<Label>(length);
  let label = totals.indexOf(Math.max(...totals));
  for (let word = length - 1; word >= 0; word--) {
    labels[word] = LABELS[label]!;
    label = from[word * WIDTH + label]!;
  }
  return labels;
}

import { openSession, rankOptions, readModelMeta, type Session } from "@sdu/runtime";
import {
  type Definition,
  type FolderMeta,
  overlaps,
  type Sentence,
  type Span,
  spanOf,
} from "@sdu/text";
import { Lexicon } from "../lexicon.js";
import { type Choice, listChoices } from "./candidates.js";
import { rankerFeatures } from "./features.js";
import type { Run } from "./site.js";

/** The `meta.json` of a pair ranker's folder. */
export interface RankerMeta extends FolderMeta {
  /** The least confidence of a definition. */
  readonly threshold: number;
}

export const RANKER_FORMAT: FolderMeta = { kind: "pair-ranker", format: 1 };

/** A text with its sentences. */
export interface SplitText {
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

const CHOICES_IN_A_RUN = 512;

/**
 * Finds definitions. It lists every long form that each possible short form could have, scores
 * them with boosted trees, and keeps the best if it is likely enough.
 */
export class PairRanker {
  private constructor(
    readonly lexicon: Lexicon,
    private readonly session: Session,
    private readonly threshold: number,
  ) {}

  static async load(folder: string): Promise<PairRanker> {
    const { threshold } = await readModelMeta<RankerMeta>(folder, RANKER_FORMAT);
    const lexicon = await Lexicon.load(folder);
    return new PairRanker(lexicon, await openSession(folder, "model.onnx"), threshold);
  }

  /** The definitions of each text, in the order of their short forms. */
  async define(texts: readonly SplitText[], signal?: AbortSignal): Promise<Definition[][]> {
    const found: Definition[][] = texts.map(() => []);
    let pending: { document: number; choice: Choice }[] = [];
    const flush = async (): Promise<void> => {
      signal?.throwIfAborted();
      const features = pending.map(({ choice }) => rankerFeatures(choice, this.lexicon));
      const chances = await rankOptions(this.session, features);
      for (const [index, { document, choice }] of pending.entries()) {
        const definition = bestDefinition(texts[document]!.text, choice, chances[index]!);
        if (definition.confidence >= this.threshold) found[document]!.push(definition);
      }
      pending = [];
    };
    for (const [document, { text, sentences }] of texts.entries()) {
      for (const sentence of sentences) {
        for (const choice of listChoices(text, sentence)) {
          if (pending.push({ document, choice }) === CHOICES_IN_A_RUN) await flush();
        }
      }
    }
    await flush();
    return found.map(withoutRivals);
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

/** The span of `text` that a run of a choice's tokens covers. */
export function spanOfRun(text: string, { tokens }: Choice, run: Run): Span {
  return spanOf(text, tokens[run.first]!.start, tokens[run.last]!.end);
}

function bestDefinition(text: string, choice: Choice, chances: readonly number[]): Definition {
  const best = Math.max(...chances);
  return {
    shortForm: spanOfRun(text, choice, choice.short),
    longForm: spanOfRun(text, choice, choice.candidates[chances.indexOf(best)]!),
    confidence: Math.round(1000 * best) / 1000,
  };
}

/** Of neighbours that claim the same short form, or read one pair both ways, keeps the surer. */
function withoutRivals(definitions: Definition[]): Definition[] {
  const kept: Definition[] = [];
  for (const definition of definitions.sort((a, b) => a.shortForm.start - b.shortForm.start)) {
    const last = kept.at(-1);
    const rivals =
      last &&
      (overlaps(last.shortForm, definition.shortForm) ||
        (overlaps(last.shortForm, definition.longForm) &&
          overlaps(last.longForm, definition.shortForm)));
    if (!rivals) kept.push(definition);
    else if (definition.confidence > last.confidence) kept[kept.length - 1] = definition;
  }
  return kept;
}

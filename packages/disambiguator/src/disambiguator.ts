import type { Encoder } from "@sdu/encoders";
import { rankOptions, type Session } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type Answer, toAnswer } from "./answer.js";
import { blend, type Chance } from "./blend.js";
import { contextOf, type Usage } from "./context.js";
import { weighGlosses } from "./gloss-index.js";
import type { KeywordFinder } from "./keywords.js";
import { likeness, type Register } from "./register.js";
import { listSenseOptions } from "./sense-features.js";
import type { Sense, SenseIndex } from "./sense-index.js";
import { isCoined } from "./usage-features.js";

export interface DisambiguateOptions {
  /** Below this confidence the answer is `unknown`. Default: the model's own. 0 never abstains. */
  readonly minConfidence?: number;
  readonly signal?: AbortSignal;
}

/** What a disambiguator knows. */
export interface Knowledge {
  readonly encoder: Encoder;
  /** The meanings that a corpus defines, with their contexts. */
  readonly index: SenseIndex;
  readonly keywords: KeywordFinder;
  /** Weighs the evidence of `index`. */
  readonly ranker: Session;
  readonly threshold: number;
  /** Everyday meanings, with their glosses. */
  readonly lists: SenseIndex;
  readonly register: Register;
  /** The user's own meanings, which outrank all others. */
  readonly dictionary: SenseIndex;
}

const paired = (senses: readonly Sense[], chances: readonly number[]): Chance[] =>
  senses.map((sense, index) => ({ sense, chance: chances[index]! }));

/** Chooses what an acronym means in its context. Get one from `loadDisambiguator`. */
export class Disambiguator {
  constructor(private readonly knowledge: Knowledge) {}

  /** Whether it knows any meaning of a short form. */
  knows(shortForm: string): boolean {
    const { dictionary, index, lists } = this.knowledge;
    return [dictionary, index, lists].some((source) => source.has(shortForm));
  }

  /** An answer for each usage. An acronym of the dictionary always gets one, unless `minConfidence` is given. */
  async disambiguate(
    usages: readonly Usage[],
    options: DisambiguateOptions = {},
  ): Promise<Answer[]> {
    const { encoder, dictionary, lists, register, ranker, threshold } = this.knowledge;
    const { minConfidence, signal } = options;
    if (minConfidence !== undefined && !(minConfidence >= 0 && minConfidence <= 1)) {
      throw new SduError("INVALID_ARGUMENT", `The least confidence is ${minConfidence}.`, {
        remedy: "Give a number from 0 to 1.",
      });
    }
    const known = usages
      .map((usage, at) => ({ at, shortForm: usage.shortForm, context: contextOf(usage) }))
      .filter(({ shortForm }) => this.knows(shortForm));
    const vectors = await encoder.encode(
      known.map(({ context }) => context),
      { signal },
    );
    const queries = known.map((query, row) => ({ ...query, vector: vectors[row]! }));
    const [own, listed] = [await dictionary.compare(queries), await lists.compare(queries)];
    const seen = await listSenseOptions(queries, this.knowledge);
    const ranked = await rankOptions(
      ranker,
      seen.map(({ features }) => features),
    );

    const answers = usages.map(() => toAnswer([], 0));
    for (const [row, { at, context }] of queries.entries()) {
      const [mine, general] = [own[row]!, listed[row]!];
      if (mine.length > 0) {
        answers[at] = toAnswer(paired(mine, weighGlosses(mine, 0)), minConfidence ?? 0);
      } else {
        const corpus = paired(seen[row]!.senses, ranked[row]!);
        const chances = blend(corpus, paired(general, weighGlosses(general, 1)), {
          like: likeness(context.text, register),
          isCoined: isCoined(context),
        });
        answers[at] = toAnswer(chances, minConfidence ?? threshold);
      }
    }
    return answers;
  }

  /** Frees the models' native memory. */
  async close(): Promise<void> {
    await Promise.all([this.knowledge.encoder.close(), this.knowledge.ranker.close()]);
  }
}

import type { Encoder } from "@sdu/encoders";
import { rankOptions, type Session } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type Answer, toAnswer } from "./answer.js";
import { blend, type Chance } from "./blend.js";
import { contextOf, type Usage } from "./context.js";
import { weighGlosses } from "./gloss-index.js";
import type { KeywordFinder } from "./keywords.js";
import type { LearnedIndexes } from "./learned/learned-indexes.js";
import { weighLearned } from "./learned/weigh-learned.js";
import { likeness, type Register } from "./register.js";
import { listSenseOptions, type SenseQuery } from "./sense-features.js";
import type { Sense, SenseIndex } from "./sense-index.js";
import { isCoined } from "./usage-features.js";

export interface DisambiguateOptions {
  /** Below this confidence the answer is `unknown`. Default: the model's own. 0 never abstains. */
  readonly minConfidence?: number;
  readonly signal?: AbortSignal;
}

/** What a model knows of meanings. */
export interface DefaultKnowledge {
  /** The meanings that a corpus defines, with their contexts. */
  readonly index: SenseIndex;
  readonly keywords: KeywordFinder;
  /** Weighs the evidence of `index`. */
  readonly ranker: Session;
  /** Everyday meanings, with their glosses. */
  readonly lists: SenseIndex;
  readonly register: Register;
}

/** What a disambiguator knows, in the order of authority. */
export interface Knowledge {
  readonly encoder: Encoder;
  readonly threshold: number;
  readonly dictionary: SenseIndex;
  readonly learned?: LearnedIndexes;
  readonly defaults?: DefaultKnowledge;
}

const paired = (senses: readonly Sense[], chances: readonly number[]): Chance[] =>
  senses.map((sense, index) => ({ sense, chance: chances[index]! }));

/** Chooses what an acronym means in its context. Get one from `loadDisambiguator`. */
export class Disambiguator {
  constructor(private readonly knowledge: Knowledge) {}

  /** The forms of the learned indexes that a tagger should find whatever their shape. */
  get learnedForms(): readonly string[] {
    return this.knowledge.learned?.mentionForms ?? [];
  }

  /** Whether it knows any meaning of a short form. */
  knows(shortForm: string): boolean {
    const { dictionary, learned, defaults } = this.knowledge;
    return [dictionary, learned, defaults?.index, defaults?.lists].some((source) =>
      source?.has(shortForm),
    );
  }

  /** An answer for each usage. An acronym of the dictionary always gets one, unless `minConfidence` is given. */
  async disambiguate(
    usages: readonly Usage[],
    options: DisambiguateOptions = {},
  ): Promise<Answer[]> {
    const { encoder, dictionary, learned, threshold } = this.knowledge;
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
    const own = await dictionary.compare(queries);
    const taught = await learned?.compare(queries, { signal });
    const general = await this.#weighDefaults(queries);

    const answers = usages.map(() => toAnswer([], 0));
    for (const [row, { at }] of queries.entries()) {
      const mine = own[row]!;
      if (mine.length > 0) {
        answers[at] = toAnswer(paired(mine, weighGlosses(mine, 0)), minConfidence ?? 0);
      } else {
        const weighed = weighLearned(taught?.[row] ?? [], { chances: general[row]!, threshold });
        answers[at] = toAnswer(weighed.chances, minConfidence ?? weighed.threshold);
      }
    }
    return answers;
  }

  /** Frees the models' native memory, and the connections to databases. */
  async close(): Promise<void> {
    const { encoder, learned, defaults } = this.knowledge;
    await Promise.all([encoder.close(), learned?.close(), defaults?.ranker.close()]);
  }

  /** The chances that the model's own index and lists give. */
  async #weighDefaults(queries: readonly SenseQuery[]): Promise<Chance[][]> {
    const { encoder, defaults } = this.knowledge;
    if (!defaults) return queries.map(() => []);
    const listed = await defaults.lists.compare(queries);
    const seen = await listSenseOptions(queries, { ...defaults, encoder });
    const ranked = await rankOptions(
      defaults.ranker,
      seen.map(({ features }) => features),
    );
    return queries.map(({ context }, row) => {
      const general = listed[row]!;
      return blend(
        paired(seen[row]!.senses, ranked[row]!),
        paired(general, weighGlosses(general, 1)),
        {
          like: likeness(context.text, defaults.register),
          isCoined: isCoined(context),
        },
      );
    });
  }
}

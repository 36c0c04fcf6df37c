import type { Encoder } from "@sdu/encoders";
import { rankOptions, type Session } from "@sdu/runtime";
import { Pacer, SduError, slices } from "@sdu/text";
import { type Answer, toAnswer } from "./answer.js";
import { blend, type Chance } from "./blend.js";
import { contextOf, type Usage } from "./context.js";
import { weighGlosses } from "./gloss-index.js";
import type { LearnedIndexes } from "./learned/learned-indexes.js";
import { weighLearned } from "./learned/weigh-learned.js";
import type { SenseLister, SenseQuery } from "./sense-features.js";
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
  readonly lister: SenseLister;
  /** Weighs the evidence of `index`. */
  readonly ranker: Session;
  /** Everyday meanings, with their glosses. */
  readonly lists: SenseIndex;
}

/** What a disambiguator knows, in the order of authority. */
export interface Knowledge {
  readonly encoder: Encoder;
  readonly threshold: number;
  readonly dictionary: SenseIndex;
  readonly learned?: LearnedIndexes;
  readonly defaults?: DefaultKnowledge;
}

/** Bounds the memory that contexts take, and the size of a query to a database. */
const USAGES_IN_A_BATCH = 256;

const paired = (senses: readonly Sense[], chances: readonly number[]): Chance[] =>
  senses.map((sense, index) => ({ sense, chance: chances[index]! }));

/** Chooses what an acronym means in its context. Get one from `loadDisambiguator`. */
export class Disambiguator {
  /** @internal */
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
    checkMinConfidence(options.minConfidence);
    const pacer = new Pacer(options.signal);
    const answers: Answer[] = [];
    for (const batch of slices(usages, { limit: USAGES_IN_A_BATCH })) {
      answers.push(...(await this.#answer(batch, options)));
      if (pacer.isDue(1000 * batch.length)) await pacer.pause();
    }
    return answers;
  }

  /** Frees the models' native memory, and the connections to databases. */
  async close(): Promise<void> {
    const { encoder, learned, defaults } = this.knowledge;
    await Promise.all([encoder.close(), learned?.close(), defaults?.ranker.close()]);
  }

  async #answer(
    usages: readonly Usage[],
    { minConfidence, signal }: DisambiguateOptions,
  ): Promise<Answer[]> {
    const { encoder, dictionary, learned, threshold } = this.knowledge;
    const known = usages
      .map((usage, at) => ({ at, shortForm: usage.shortForm, context: contextOf(usage) }))
      .filter(({ shortForm }) => this.knows(shortForm));
    const vectors = await encoder.encode(
      known.map(({ context }) => context),
      { signal },
    );
    const answers = usages.map(() => toAnswer([], 0));
    const open: (SenseQuery & { at: number })[] = [];
    for (const [row, { at, shortForm, context }] of known.entries()) {
      const query = { at, shortForm, context, vector: vectors[row]! };
      const own = dictionary.compare(query);
      if (own.length > 0)
        answers[at] = toAnswer(paired(own, weighGlosses(own, 0)), minConfidence ?? 0);
      else open.push(query);
    }
    const taught = await learned?.compare(open, { signal });
    const general = await this.#weighDefaults(open);
    for (const [row, { at }] of open.entries()) {
      const weighed = weighLearned(taught?.[row] ?? [], { chances: general[row]!, threshold });
      answers[at] = toAnswer(weighed.chances, minConfidence ?? weighed.threshold);
    }
    return answers;
  }

  /** The chances that the model's own index and lists give. */
  async #weighDefaults(queries: readonly SenseQuery[]): Promise<Chance[][]> {
    const { defaults } = this.knowledge;
    if (!defaults) return queries.map(() => []);
    const seen = await defaults.lister.list(queries);
    const ranked = await rankOptions(
      defaults.ranker,
      seen.map(({ features }) => features),
    );
    return queries.map((query, row) => {
      const { senses, likeness } = seen[row]!;
      const listed = defaults.lists.compare(query);
      return blend(paired(senses, ranked[row]!), paired(listed, weighGlosses(listed, 1)), {
        like: likeness,
        isCoined: listed.length > 0 && isCoined(query.context),
      });
    });
  }
}

/** Throws unless a least confidence is absent, or from 0 to 1. */
export function checkMinConfidence(value: number | undefined): void {
  if (value === undefined || (value >= 0 && value <= 1)) return;
  throw new SduError("INVALID_ARGUMENT", `The least confidence is ${value}.`, {
    remedy: "Give a number from 0 to 1.",
  });
}

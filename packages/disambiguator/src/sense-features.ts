import type { Encoder, FocusedText } from "@sdu/encoders";
import { isAlphanumeric, shortFormKey } from "@sdu/text";
import type { ContextReader, ContextWords } from "./context-reader.js";
import { unpackKeywords } from "./keywords.js";
import type { IndexedSense, Meaning, Sense, SenseIndex } from "./sense-index.js";
import { usageFeatures } from "./usage-features.js";

/** An acronym, its context, and the context's vector. */
export interface SenseQuery {
  readonly shortForm: string;
  readonly context: FocusedText;
  readonly vector: Float32Array;
}

/** The meanings that a usage could have, with a row of features for each. */
export interface SenseOptions extends Pick<ContextWords, "likeness"> {
  readonly senses: readonly Sense[];
  readonly features: readonly (readonly number[])[];
}

/** What a meaning's own words say. */
interface Wording {
  readonly vector: Float32Array;
  readonly keywords: Uint16Array;
  readonly phrase: string;
  readonly stems: readonly string[];
  readonly initials: string;
  /** A meaning that is only ever capitalised is one paper's name for its method. */
  readonly isName: boolean;
}

/** A context's words, with its text as it is and in lower case. */
interface Reading extends ContextWords {
  readonly text: string;
  readonly lower: string;
}

/** Beyond the most promising meanings, none is ever chosen. */
const MOST_SENSES = 12;
/** Nor is one this far behind the best. The runner-up stays, for the best to be compared with. */
const HOPELESS = 0.4;
const promise = ({ similarity, count }: Sense): number => similarity + 0.05 * Math.log(count);

/** Lower case, with one space for each run of other characters, and a space at the start. */
function plain(text: string): string {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")}`;
}

/** Where a word of a text in lower case starts with `stem`, from an offset on, or -1. */
function findStem(text: string, stem: string, from = 0): number {
  let at = text.indexOf(stem, from);
  while (at > 0 && isAlphanumeric(text[at - 1]!)) at = text.indexOf(stem, at + 1);
  return at;
}

/** Whether a text in lower case holds a phrase as `plain` gives it. */
function holdsPhrase(text: string, phrase: string): boolean {
  const head = /[^ ]+/.exec(phrase)?.[0] ?? " ";
  for (let at = findStem(text, head); at >= 0; at = findStem(text, head, at + 1)) {
    if (plain(text.slice(at, at + 2 * phrase.length)).startsWith(phrase)) return true;
  }
  return false;
}

/**
 * Lists the meanings of usages with the features that decide between them and `unknown`. A sense
 * ranker only fits the features that it was trained on, so changing them is a new format.
 */
export class SenseLister {
  readonly #wordings = new WeakMap<Meaning, Wording>();

  constructor(
    private readonly index: SenseIndex,
    private readonly encoder: Encoder,
    private readonly reader: ContextReader,
  ) {}

  async list(queries: readonly SenseQuery[]): Promise<SenseOptions[]> {
    const compared = queries.map((query) => this.index.compare(query));
    const kept = compared.map(mostPromising);
    await this.#learnWordings(kept);
    // The acronyms of one document come one after another, often with the same text.
    let reading: Reading | undefined;
    return queries.map((query, at) => {
      const { text } = query.context;
      if (reading?.text !== text) {
        const lower = text.toLowerCase();
        const { keywords, likeness, length } = this.reader.read(lower);
        reading = { keywords, likeness, length, text, lower };
      }
      const senses = kept[at]!;
      const wordings = senses.map(({ meaning }) => this.#wordings.get(meaning)!);
      const features =
        senses.length > 0 ? describe(query, reading, compared[at]!, senses, wordings) : [];
      return { senses, features, likeness: reading.likeness };
    });
  }

  async #learnWordings(kept: readonly (readonly IndexedSense[])[]): Promise<void> {
    const fresh = new Set<Meaning>();
    for (const senses of kept) {
      for (const { meaning } of senses) if (!this.#wordings.has(meaning)) fresh.add(meaning);
    }
    const meanings = [...fresh];
    const vectors = await this.encoder.encode(meanings.map(({ expansion }) => expansion));
    for (const [at, meaning] of meanings.entries()) {
      const phrase = plain(meaning.expansion);
      const words = phrase.split(" ").filter(Boolean);
      this.#wordings.set(meaning, {
        vector: vectors[at]!,
        keywords: unpackKeywords(meaning.keywords),
        phrase,
        stems: words.filter((word) => word.length > 3).map((word) => word.slice(0, 6)),
        initials: words.map((word) => word[0]).join(""),
        isName: /^\p{Lu}.* \p{Lu}/u.test(meaning.expansion),
      });
    }
  }
}

function mostPromising(senses: readonly IndexedSense[]): readonly IndexedSense[] {
  if (senses.length <= 1) return senses;
  const ranked = senses
    .map((sense) => ({ sense, promise: promise(sense) }))
    .sort((a, b) => b.promise - a.promise);
  const least = Math.min(ranked[1]!.promise, ranked[0]!.promise - HOPELESS);
  const kept: IndexedSense[] = [];
  for (const { sense, promise } of ranked)
    if (promise >= least && kept.length < MOST_SENSES) kept.push(sense);
  return kept;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** How far a value is ahead of the best of the others, or of 0. */
function lead(values: readonly number[], at: number): number {
  let best = 0;
  for (let other = 0; other < values.length; other++)
    if (other !== at) best = Math.max(best, values[other]!);
  return values[at]! - best;
}

/** `fits` compares the context with each sense's own words, and `overlaps` with its keywords. */
function describe(
  query: SenseQuery,
  { lower, keywords, length }: Reading,
  all: readonly Sense[],
  senses: readonly Sense[],
  wordings: readonly Wording[],
): number[][] {
  const key = shortFormKey(query.shortForm);
  let total = 0;
  let seenOnce = 0;
  for (const { count } of all) {
    total += count;
    seenOnce += +(count === 1);
  }
  // By Good and Turing, `seenOnce / total` is the chance that the meaning is one that was never seen.
  const shared = [
    Math.log(total),
    Math.log(all.length),
    seenOnce / total,
    key.length,
    Math.log(length),
  ].concat(usageFeatures(query.context));
  const fits = wordings.map(({ vector }) => dot(vector, query.vector));
  const overlaps = keywords.overlaps(
    key,
    wordings.map((wording) => wording.keywords),
  );
  const similarities = senses.map(({ similarity }) => similarity);
  const promises = senses.map(promise);
  const logCounts = senses.map(({ count }) => Math.log(count));
  const overall = promises.map((value, at) => value + fits[at]! / 2);
  return senses.map((sense, at) => {
    const { phrase, stems, initials, isName } = wordings[at]!;
    let found = 0;
    for (const stem of stems) found += +(findStem(lower, stem) >= 0);
    const row = shared.slice();
    row.push(
      sense.similarity,
      sense.meanSimilarity,
      promises[at]!,
      fits[at]!,
      overall[at]!,
      overlaps[at]!,
      lead(overlaps, at),
      lead(similarities, at),
      lead(promises, at),
      lead(fits, at),
      lead(overall, at),
      logCounts[at]!,
      sense.count / total,
      found / (stems.length || 1),
      +(found === stems.length && holdsPhrase(lower, phrase)),
      +(initials === key.toLowerCase()),
      lead(logCounts, at),
      +isName,
    );
    return row;
  });
}

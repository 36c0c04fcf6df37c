import { isAlphanumeric, splitWords } from "@sdu/text";
import type { Example, ExampleQuery } from "./example.js";

/** The examples of one acronym, and for each term the indexes of those that have it. */
interface Postings {
  readonly examples: readonly Example[];
  readonly norms: readonly number[];
  readonly byTerm: ReadonlyMap<string, readonly number[]>;
}

/** What the examples of one source and one candidate share with a query. */
interface Overlap {
  count: number;
  nearest: number;
  readonly terms: Map<string, number>;
}

/** How many examples the corpus's own frequencies count for, beside a meaning's. */
const SMOOTHING = 10;
const NEIGHBOUR_MARKS = ["<", ">"];

/** A context's distinct words other than the acronym, and its two neighbours, marked. */
function termsOf({ context: { text, focus }, shortForm }: ExampleQuery): string[] {
  const words = splitWords(text).filter((word) => isAlphanumeric(word.text));
  const terms = words
    .filter((word) => word.text !== shortForm)
    .map((word) => word.text.toLowerCase());
  const { start = 0, end = Infinity } = focus[0] ?? {};
  const neighbours = [
    words.findLast((word) => word.end <= start),
    words.find((word) => word.start >= end),
  ];
  return [
    ...new Set(terms),
    ...neighbours.flatMap((word, side) =>
      word ? [NEIGHBOUR_MARKS[side] + word.text.toLowerCase()] : [],
    ),
  ];
}

/** Exact matches of rare words, which vectors blur: two sentences of one paper often share a name. */
export class WordEvidence {
  readonly #postings = new Map<string, Postings>();
  readonly #examples = new Map<string, Example[]>();
  readonly #frequencies = new Map<string, number>();
  readonly #size: number;

  constructor(examples: readonly Example[]) {
    this.#size = examples.length;
    for (const example of examples) {
      if (!this.#examples.get(example.shortForm)?.push(example))
        this.#examples.set(example.shortForm, [example]);
      for (const term of termsOf(example))
        this.#frequencies.set(term, (this.#frequencies.get(term) ?? 0) + 1);
    }
  }

  /** For each candidate, scores from the training examples and then from the auxiliary ones. */
  scores(query: ExampleQuery, candidates: readonly string[]): number[][] {
    const { examples, norms, byTerm } = this.#postingsOf(query.shortForm);
    const terms = termsOf(query);
    const overlaps = new Map(
      candidates.map((expansion) => [
        expansion,
        [0, 1].map((): Overlap => ({ count: 0, nearest: 0, terms: new Map() })),
      ]),
    );
    const owners = examples.map(({ id, expansion, kind }) =>
      id === query.id ? undefined : overlaps.get(expansion)?.[kind ? 1 : 0],
    );
    const dots = new Float64Array(examples.length);
    for (const term of terms) {
      const weight = this.#rarity(term) ** 2;
      for (const at of byTerm.get(term) ?? []) {
        dots[at]! += weight;
        owners[at]?.terms.set(term, (owners[at].terms.get(term) ?? 0) + 1);
      }
    }
    const norm = this.#norm(terms);
    for (const [at, owner] of owners.entries()) {
      if (!owner) continue;
      owner.count++;
      owner.nearest = Math.max(owner.nearest, dots[at]! / (norm * norms[at]!));
    }
    return candidates.map((expansion) =>
      overlaps.get(expansion)!.flatMap((overlap) => this.#describe(overlap, terms)),
    );
  }

  /** The nearest TF-IDF cosine, naive Bayes against the corpus, the most telling word, and the neighbours. */
  #describe(overlap: Overlap, terms: readonly string[]): number[] {
    const lifts = terms.map((term) => {
      const expected = Math.exp(-this.#rarity(term));
      return Math.log(
        ((overlap.terms.get(term) ?? 0) / expected + SMOOTHING) / (overlap.count + SMOOTHING),
      );
    });
    const root = Math.sqrt(terms.length + 1);
    return [
      Math.sqrt(overlap.nearest),
      lifts.reduce((sum, lift) => sum + lift, 0) / root,
      lifts.reduce((sum, lift) => sum + Math.max(0, lift - 2), 0) / root,
      Math.max(0, ...lifts),
      ...NEIGHBOUR_MARKS.map((mark) => lifts[terms.findIndex((term) => term[0] === mark)] ?? 0),
    ];
  }

  #rarity(term: string): number {
    return Math.log((this.#size + 2) / ((this.#frequencies.get(term) ?? 0) + 1));
  }

  #norm(terms: readonly string[]): number {
    return Math.sqrt(terms.reduce((sum, term) => sum + this.#rarity(term) ** 2, 0)) || 1;
  }

  #postingsOf(shortForm: string): Postings {
    const known = this.#postings.get(shortForm);
    if (known) return known;
    const examples = this.#examples.get(shortForm) ?? [];
    const byTerm = new Map<string, number[]>();
    const norms = examples.map(termsOf).map((terms, at) => {
      for (const term of terms) if (!byTerm.get(term)?.push(at)) byTerm.set(term, [at]);
      return this.#norm(terms);
    });
    this.#postings.set(shortForm, { examples, norms, byTerm });
    return { examples, norms, byTerm };
  }
}

import { detach } from "@sdu/text";
import { packKeywords } from "./keywords.js";
import type { SenseRow } from "./sense-index.js";

interface Cluster {
  readonly sum: Float32Array;
  examples: number;
  /** The example that is nearest to the cluster's centre, of those compared with it. */
  typical: { readonly vector: Float32Array; readonly source: string };
}

/** The share of a meaning's uses at which its lower-case spelling is taken to be the normal one. */
const LOWER_CASE_SHARE = 0.1;

/** A meaning keeps this many keywords, times the root of the number of examples that are counted. */
const KEYWORDS = 12;
const MOST_COUNTED = 100;

function cosine(a: Float32Array, b: Float32Array): number {
  let [dot, aa, bb] = [0, 0, 0];
  for (let index = 0; index < a.length; index++) {
    dot += a[index]! * b[index]!;
    aa += a[index]! ** 2;
    bb += b[index]! ** 2;
  }
  return dot / (Math.sqrt(aa * bb) || 1);
}

/** The examples of one meaning, pooled into a few vectors by sequential k-means. */
export class SensePool {
  readonly #clusters: Cluster[] = [];
  readonly #spellings = new Map<string, number>();
  readonly #keywords = new Map<number, number>();
  #examples = 0;

  /** `rowsFor` says how many vectors a meaning with so many examples may keep. */
  constructor(private readonly rowsFor: (examples: number) => number) {}

  add(
    expansion: string,
    source: string,
    vector: Float32Array,
    keywords: ReadonlyMap<number, number>,
  ): void {
    if (this.#examples < MOST_COUNTED) {
      for (const [hash, rarity] of keywords)
        this.#keywords.set(hash, (this.#keywords.get(hash) ?? 0) + rarity);
    }
    this.#spellings.set(detach(expansion), (this.#spellings.get(expansion) ?? 0) + 1);
    const example = { vector, source: detach(source) };
    if (this.#clusters.length < Math.max(1, this.rowsFor(++this.#examples))) {
      this.#clusters.push({ sum: vector.slice(), examples: 1, typical: example });
      return;
    }
    const similarities = this.#clusters.map(({ sum }) => cosine(sum, vector));
    const cluster = this.#clusters[similarities.indexOf(Math.max(...similarities))]!;
    for (const [index, value] of vector.entries()) cluster.sum[index]! += value;
    cluster.examples++;
    if (cosine(cluster.sum, vector) > cosine(cluster.sum, cluster.typical.vector))
      cluster.typical = example;
  }

  rows(): { item: SenseRow; vector: Float32Array }[] {
    const expansion = this.#naturalSpelling();
    const keywords = packKeywords(
      this.#keywords,
      KEYWORDS * Math.sqrt(Math.min(this.#examples, MOST_COUNTED)),
    );
    return this.#clusters.map(({ sum, examples, typical }, at) => {
      const item: SenseRow =
        at === 0
          ? [expansion, examples, typical.source, keywords]
          : [expansion, examples, typical.source];
      return { item, vector: sum };
    });
  }

  /** The most common spelling, with the fewest capitals that enough authors give it: they capitalise to define. */
  #naturalSpelling(): string {
    const spellings = [...this.#spellings].sort(([, a], [, b]) => b - a);
    const [commonest, most] = spellings[0]!;
    const capitals = (spelling: string): number => spelling.match(/\p{Lu}/gu)?.length ?? 0;
    const variants = spellings
      .filter(
        ([spelling, count]) =>
          spelling.toLowerCase() === commonest.toLowerCase() && count >= LOWER_CASE_SHARE * most,
      )
      .map(([spelling]) => spelling);
    return variants.sort((a, b) => capitals(a) - capitals(b))[0]!;
  }
}

import { hashOf } from "@sdu/text";

/** Words this frequent say nothing of a topic. */
const COMMON_RANK = 200;
const UNLISTED_RANK = 40_000;

export function keywordHash(text: string, start?: number, end?: number): number {
  return hashOf(text, start, end) & 0xffff;
}

/** The weight of a word with this rank in the corpus, or with -1 for none; 0 if it is too common to count. */
export function rarityOf(rank: number): number {
  if (rank < 0) return Math.log1p(UNLISTED_RANK / 30);
  return rank > COMMON_RANK ? Math.log1p(rank / 30) : 0;
}

/**
 * The rare words of a context: a 16-bit hash of each, and how rare it is. Vectors blur them, yet two
 * texts that share the name of a data set or a method are likely to mean the same thing.
 */
export class Keywords {
  readonly #hashes: number[] = [];
  readonly #rarities: number[] = [];
  /** For each hash, its place in those lists plus one, or 0. */
  readonly #places = new Uint16Array(2 ** 16);
  #squares = 0;

  clear(): void {
    for (const hash of this.#hashes) this.#places[hash] = 0;
    this.#hashes.length = this.#rarities.length = this.#squares = 0;
  }

  add(hash: number, rank: number): void {
    if (this.#places[hash] !== 0) return;
    const rarity = rarityOf(rank);
    this.#places[hash] = this.#hashes.push(hash);
    this.#rarities.push(rarity);
    this.#squares += rarity * rarity;
  }

  /** The rarity of each hash, apart from those of an acronym and its plural. */
  around(shortForm: string): Map<number, number> {
    const rarities = new Map(this.#hashes.map((hash, at) => [hash, this.#rarities[at]!]));
    for (const hash of ownHashes(shortForm)) rarities.delete(hash);
    return rarities;
  }

  /** How far they are shared with each of an acronym's meanings: in proportion to a TF-IDF cosine. */
  overlaps(shortForm: string, meanings: readonly Uint16Array[]): number[] {
    const [singular = -1, plural = -1] = ownHashes(shortForm);
    const squares =
      this.#squares - (singular < 0 ? 0 : this.#squareOf(singular) + this.#squareOf(plural));
    const overlaps: number[] = [];
    for (const hashes of meanings) {
      let shared = 0;
      for (let at = 0; at < hashes.length; at++) {
        const hash = hashes[at]!;
        if (hash !== singular && hash !== plural) shared += this.#squareOf(hash);
      }
      overlaps.push(shared === 0 ? 0 : shared / Math.sqrt(squares * hashes.length));
    }
    return overlaps;
  }

  #squareOf(hash: number): number {
    const place = this.#places[hash]!;
    return place === 0 ? 0 : this.#rarities[place - 1]! ** 2;
  }
}

function ownHashes(shortForm: string): number[] {
  const own = shortForm.toLowerCase();
  return /^[a-z][a-z\d]+$/.test(own) ? [keywordHash(own), keywordHash(`${own}s`)] : [];
}

/** The hashes of the `count` weightiest keywords, as base64 of little-endian uint16. */
export function packKeywords(weights: ReadonlyMap<number, number>, count: number): string {
  const hashes = [...weights]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([hash]) => hash);
  const bytes = Buffer.alloc(2 * hashes.length);
  for (const [at, hash] of hashes.entries()) bytes.writeUInt16LE(hash, 2 * at);
  return bytes.toString("base64");
}

export function unpackKeywords(packed: string): Uint16Array {
  const bytes = Buffer.from(packed, "base64");
  const hashes = new Uint16Array(bytes.length >> 1);
  for (let at = 0; at < hashes.length; at++)
    hashes[at] = bytes[2 * at]! | (bytes[2 * at + 1]! << 8);
  return hashes;
}

/** The rare words of a context: a 16-bit hash of each, and how rare it is. */
export type Keywords = ReadonlyMap<number, number>;

/** Words this frequent say nothing of a topic. */
const COMMON_RANK = 200;
const UNLISTED_RANK = 40_000;

/** FNV-1a, folded to 16 bits. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 16)) & 0xffff;
}

/**
 * Finds the rare words around an acronym. Vectors blur them, yet two texts that share the name of
 * a data set or a method are likely to mean the same thing.
 */
export class KeywordFinder {
  readonly #ranks: ReadonlyMap<string, number>;

  /** `words` are a corpus's words in lower case, the most frequent first. */
  constructor(words: readonly string[]) {
    this.#ranks = new Map(words.map((word, rank) => [word, rank]));
  }

  find(text: string, shortForm: string): Keywords {
    const own = shortForm.toLowerCase();
    const keywords = new Map<number, number>();
    for (const word of text.toLowerCase().match(/[a-z][a-z\d]+/g) ?? []) {
      const rank = this.#ranks.get(word) ?? UNLISTED_RANK;
      if (rank > COMMON_RANK && word !== own && word !== `${own}s`)
        keywords.set(hashOf(word), Math.log1p(rank / 30));
    }
    return keywords;
  }
}

/** The hashes of the `count` weightiest keywords, as base64 of little-endian uint16. */
export function packKeywords(weights: Keywords, count: number): string {
  const hashes = [...weights]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([hash]) => hash);
  const bytes = Buffer.alloc(2 * hashes.length);
  for (const [at, hash] of hashes.entries()) bytes.writeUInt16LE(hash, 2 * at);
  return bytes.toString("base64");
}

/** How far a context shares the packed keywords of a meaning: in proportion to a TF-IDF cosine. */
export function keywordOverlap(context: Keywords, packed: string): number {
  const bytes = Buffer.from(packed, "base64");
  let [shared, squares] = [0, 0];
  for (let at = 0; at < bytes.length; at += 2)
    shared += (context.get(bytes.readUInt16LE(at)) ?? 0) ** 2;
  for (const rarity of context.values()) squares += rarity ** 2;
  return shared / (Math.sqrt((squares * bytes.length) / 2) || 1);
}

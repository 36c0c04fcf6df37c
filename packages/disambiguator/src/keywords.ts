import { hashOf } from "@sdu/text";

/**
 * The rare words of a context: a 16-bit hash of each, and how rare it is. Vectors blur them, yet two
 * texts that share the name of a data set or a method are likely to mean the same thing.
 */
export type Keywords = ReadonlyMap<number, number>;

/** Words this frequent say nothing of a topic. */
const COMMON_RANK = 200;
const UNLISTED_RANK = 40_000;

export const keywordHash = (word: string): number => hashOf(word) & 0xffff;

/** The weight of a word with this rank in the corpus, or with -1 for none; 0 if it is too common to count. */
export function rarityOf(rank: number): number {
  if (rank < 0) return rarityOf(UNLISTED_RANK);
  return rank > COMMON_RANK ? Math.log1p(rank / 30) : 0;
}

/** The hashes of an acronym and its plural, which are no keywords of its own context. */
export function ownHashes(shortForm: string): number[] {
  const own = shortForm.toLowerCase();
  return /^[a-z][a-z\d]+$/.test(own) ? [keywordHash(own), keywordHash(`${own}s`)] : [];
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

export function unpackKeywords(packed: string): number[] {
  const bytes = Buffer.from(packed, "base64");
  const hashes: number[] = [];
  for (let at = 0; at < bytes.length; at += 2) hashes.push(bytes.readUInt16LE(at));
  return hashes;
}

/**
 * How far a context shares the keywords of each of an acronym's meanings: in proportion to a TF-IDF
 * cosine.
 */
export function keywordOverlaps(
  context: Keywords,
  shortForm: string,
  meanings: readonly (readonly number[])[],
): number[] {
  const [singular = -1, plural = -1] = ownHashes(shortForm);
  let squares = -((context.get(singular) ?? 0) ** 2) - (context.get(plural) ?? 0) ** 2;
  for (const rarity of context.values()) squares += rarity * rarity;
  return meanings.map((hashes) => {
    let shared = 0;
    for (const hash of hashes) {
      const rarity = context.get(hash);
      if (rarity !== undefined && hash !== singular && hash !== plural) shared += rarity * rarity;
    }
    return shared === 0 ? 0 : shared / Math.sqrt(squares * hashes.length);
  });
}

import { Tokenizer } from "@huggingface/tokenizers";
import { detach } from "@sdu/text";
import { damagedModelFile, readModelJson } from "./model-folder.js";

/** Splits words into the pieces of a model's vocabulary. */
export interface WordPieces {
  /** The ids of one word, without special tokens. A word can give none. */
  encode(word: string): readonly number[];
}

const CACHE_SIZE = 200_000;

/** Loads the `tokenizer.json` of a model folder. */
export async function loadWordPieces(folder: string): Promise<WordPieces> {
  const json = await readModelJson<object>(folder, "tokenizer.json");
  try {
    return createWordPieces(json);
  } catch (cause) {
    throw damagedModelFile(folder, "tokenizer.json", cause);
  }
}

/**
 * Takes the contents of a `tokenizer.json`. The library gives no offsets, so text is encoded word
 * by word: that keeps each piece tied to its word, and lets words be cached.
 */
export function createWordPieces(json: object): WordPieces {
  const tokenizer = new Tokenizer(json, {});
  const cache = new Map<string, readonly number[]>();
  return {
    encode(word) {
      const cached = cache.get(word);
      if (cached) return cached;
      const { ids } = tokenizer.encode(word, { add_special_tokens: false });
      if (cache.size >= CACHE_SIZE) cache.clear();
      cache.set(detach(word), ids);
      return ids;
    },
  };
}

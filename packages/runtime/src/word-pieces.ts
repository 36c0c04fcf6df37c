import { createRequire } from "node:module";
import type * as Library from "@huggingface/tokenizers";
import { memoize } from "@sdu/text";
import { damagedModelFile, readModelJson } from "./model-folder.js";
import { plainPieces, unpackTokenizer } from "./plain-pieces.js";

/** A piece as a transformer takes it: its id, and its token type. */
export type Piece = readonly [id: number, type: number];

/** Splits words into the pieces of a model's vocabulary. */
export interface WordPieces {
  /** The ids of one word, without special tokens. A word can give none. */
  encode(word: string): readonly number[];
  /** The ids of a whole text, exactly as the Python library gives them, without special tokens. */
  encodeText(text: string): number[];
  /** The special tokens that go around a sequence. XLNet has none before it, and two after. */
  frame(): { readonly before: readonly Piece[]; readonly after: readonly Piece[] };
}

/** Loads the `tokenizer.json` of a model folder. */
export async function loadWordPieces(folder: string): Promise<WordPieces> {
  const json = await readModelJson<object>(folder, "tokenizer.json");
  try {
    const pieces = createWordPieces(json);
    pieces.frame();
    return pieces;
  } catch (cause) {
    throw damagedModelFile(folder, "tokenizer.json", cause);
  }
}

/**
 * Takes the contents of a `tokenizer.json`. The library gives no offsets, so text is encoded word
 * by word: that keeps each piece tied to its word, and lets words be cached.
 */
export function createWordPieces(json: object): WordPieces {
  let library: Library.Tokenizer | undefined;
  // Most texts never need the library, which is slow to load.
  const tokenizer = (): Library.Tokenizer => {
    if (library) return library;
    const { Tokenizer }: typeof Library = createRequire(import.meta.url)("@huggingface/tokenizers");
    library = new Tokenizer(unpackTokenizer(json), {});
    return library;
  };
  const plain = plainPieces(json);
  const encodeOther = memoize((word) => encodeText(isByteLevel ? ` ${word}` : word));
  // In a byte-level vocabulary, such as RoBERTa's, the space before a word is part of it.
  const isByteLevel = JSON.stringify(
    (json as { pre_tokenizer?: unknown }).pre_tokenizer ?? "",
  ).includes('"ByteLevel"');
  const encodeText = (text: string): number[] =>
    tokenizer().encode(text, { add_special_tokens: false }).ids;
  return {
    encode: (word) => plain(word) ?? encodeOther(word),
    encodeText,
    frame() {
      const bare = encodeText("a");
      const { ids, token_type_ids: types }: { ids: number[]; token_type_ids?: number[] } =
        tokenizer().encode("a", { return_token_type_ids: true });
      const pieces = ids.map((id, index): Piece => [id, types?.[index] ?? 0]);
      const start = ids.indexOf(bare[0]!);
      return { before: pieces.slice(0, start), after: pieces.slice(start + bare.length) };
    },
  };
}

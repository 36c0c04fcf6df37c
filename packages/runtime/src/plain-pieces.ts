import { WordTable } from "@sdu/text";

/** The parts of a `tokenizer.json` that matter here. */
export interface TokenizerJson {
  readonly normalizer?: {
    type: string;
    lowercase?: boolean;
    strip_accents?: boolean | null;
  } | null;
  readonly pre_tokenizer?: { type: string } | null;
  readonly added_tokens?: readonly { content: string }[];
  readonly model?: {
    type?: string;
    /** A string is the packed form: the pieces in the order of their ids, with spaces between. */
    vocab: Readonly<Record<string, number>> | string;
    unk_token?: string;
    continuing_subword_prefix?: string;
    max_input_chars_per_word?: number;
  };
}

/** Latin, Greek, Cyrillic, punctuation and symbols: nothing that BERT's normaliser drops or spaces out. */
const PLAIN = /^[!-~¡-¬®-\u052f\u2010-\u2027\u2030-\u205e\u2100-\u22ff]{1,100}$/;
const ASCII_WORD = /^[A-Za-z\d]+$/;
const PARTS = /[\p{P}!-/:-@[-`{-~]|[^\p{P}!-/:-@[-`{-~]+/gu;

/** A tokenizer with its WordPiece vocabulary as one string, which parses ten times as fast. */
export function packTokenizer(json: TokenizerJson): TokenizerJson {
  if (json.model?.type !== "WordPiece" || typeof json.model.vocab === "string") return json;
  const pieces = Object.entries(json.model.vocab).sort(([, a], [, b]) => a - b);
  if (!pieces.every(([piece, id], at) => id === at && /^[^ ]+$/.test(piece))) return json;
  return { ...json, model: { ...json.model, vocab: pieces.map(([piece]) => piece).join(" ") } };
}

export function unpackTokenizer(json: TokenizerJson): TokenizerJson {
  if (typeof json.model?.vocab !== "string") return json;
  const vocab = Object.fromEntries(json.model.vocab.split(" ").map((piece, id) => [piece, id]));
  return { ...json, model: { ...json.model, vocab } };
}

/**
 * For BERT's tokenizer, a function that splits a word in a European script as the library does, and
 * gives `undefined` for any other. The library takes ten times as long for a word, and longer to
 * start than a page takes to analyse.
 */
export function plainPieces(json: TokenizerJson): (word: string) => number[] | undefined {
  const { normalizer, model } = packTokenizer(json);
  if (
    typeof model?.vocab !== "string" ||
    normalizer?.type !== "BertNormalizer" ||
    json.pre_tokenizer?.type !== "BertPreTokenizer"
  )
    return () => undefined;
  const vocab = new WordTable(model.vocab);
  const prefix = model.continuing_subword_prefix ?? "##";
  const split = (part: string): number[] => {
    const ids: number[] = [];
    for (let start = 0, end = part.length; start < part.length; ) {
      if (end === start || part.length > (model.max_input_chars_per_word ?? 100))
        return [vocab.indexOf(model.unk_token ?? "")];
      const id = vocab.indexOf((start > 0 ? prefix : "") + part.slice(start, end));
      if (id < 0) end--;
      else {
        ids.push(id);
        start = end;
        end = part.length;
      }
    }
    return ids;
  };
  const added = (json.added_tokens ?? []).map(({ content }) => content.toLowerCase());
  const addsWords = added.some((token) => ASCII_WORD.test(token));
  return (word) => {
    const lower = word.toLowerCase();
    const cased = normalizer.lowercase ? lower : word;
    if (!addsWords && ASCII_WORD.test(word)) return split(cased);
    if (!PLAIN.test(word) || added.some((token) => lower.includes(token))) return undefined;
    const strips = normalizer.strip_accents ?? normalizer.lowercase;
    const normal = strips ? cased.normalize("NFD").replace(/\p{Mn}/gu, "") : cased;
    return (normal.match(PARTS) ?? []).flatMap(split);
  };
}

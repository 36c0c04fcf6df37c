/** The parts of a `tokenizer.json` that say whether it is BERT's. */
interface TokenizerJson {
  readonly normalizer?: { type: string; lowercase?: boolean } | null;
  readonly pre_tokenizer?: { type: string } | null;
  readonly added_tokens?: readonly { content: string }[];
  readonly model?: {
    type?: string;
    vocab: Readonly<Record<string, number>>;
    continuing_subword_prefix?: string;
    max_input_chars_per_word?: number;
  };
}

const PLAIN = /^(?:[A-Za-z\d]+|[!-~])$/;

/**
 * For BERT's tokenizer, a function that splits a word of ASCII letters and digits, or one mark, as
 * the library does. It gives `undefined` for any other word. The library takes ten times as long
 * for a word, and longer to start than a page takes to analyse.
 */
export function plainPieces(json: TokenizerJson): (word: string) => number[] | undefined {
  const { normalizer, model } = json;
  const isBert =
    model?.type === "WordPiece" &&
    normalizer?.type === "BertNormalizer" &&
    json.pre_tokenizer?.type === "BertPreTokenizer" &&
    (json.added_tokens ?? []).every(({ content }) => !PLAIN.test(content));
  if (!isBert) return () => undefined;
  const { vocab, continuing_subword_prefix: prefix = "##" } = model;
  return (word) => {
    if (word.length > (model.max_input_chars_per_word ?? 100) || !PLAIN.test(word))
      return undefined;
    const normal = normalizer.lowercase ? word.toLowerCase() : word;
    const ids: number[] = [];
    for (let start = 0, end = normal.length; start < normal.length; ) {
      if (end === start) return undefined;
      const id = vocab[(start > 0 ? prefix : "") + normal.slice(start, end)];
      if (typeof id !== "number") end--;
      else {
        ids.push(id);
        start = end;
        end = normal.length;
      }
    }
    return ids;
  };
}

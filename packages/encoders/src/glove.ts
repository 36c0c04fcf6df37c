import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { reasonOf, SduError } from "@sdu/text";
import type { WordVectors } from "./sif.js";

const UNKNOWN = "[UNK]";

/**
 * Reads word vectors in GloVe's text format, for `fitSif`: on each line, a word and its numbers.
 * The header line of word2vec and fastText files is skipped. `limit` keeps only the first words.
 */
export async function readGloveVectors(
  path: string,
  options: { limit?: number } = {},
): Promise<WordVectors> {
  const invalid = (place: string, problem: string): SduError =>
    new SduError("INVALID_INPUT", `${place}: ${problem}`, {
      remedy: "Give a word and the same count of numbers on each line.",
    });
  const vocabulary = new Map([[UNKNOWN, 0]]);
  const rows: Float32Array[] = [];
  const input = createReadStream(path);
  let number = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      const fields = line.trim().split(/[ \t]+/);
      if (++number === 1 ? /^\d+ \d+$/.test(line.trim()) : fields[0] === "") continue;
      if (rows.length === options.limit) break;
      const width = rows[0]?.length ?? fields.length - 1;
      // A few of GloVe's words hold spaces, so the numbers are counted from the end.
      const [word, row] = [
        fields.slice(0, -width),
        Float32Array.from(fields.slice(-width), Number),
      ];
      if (
        word.length === 0 ||
        (word.length > 1 && /^-?\d*\.\d+$/.test(word.at(-1)!)) ||
        !row.every(Number.isFinite)
      ) {
        throw invalid(`${path}:${number}`, `this is not a word and ${width} numbers.`);
      }
      if (!vocabulary.has(word.join(" "))) vocabulary.set(word.join(" "), rows.push(row));
    }
  } catch (cause) {
    if (cause instanceof SduError) throw cause;
    throw new SduError("UNREADABLE_INPUT", `${path}: cannot be read (${reasonOf(cause)}).`, {
      remedy: "Check the path.",
      cause,
    });
  } finally {
    input.destroy();
  }
  if (!rows[0]) throw invalid(path, "it holds no vectors.");
  const dimensions = rows[0].length;
  const vectors = new Float32Array((rows.length + 1) * dimensions);
  for (const [index, row] of rows.entries()) vectors.set(row, (index + 1) * dimensions);
  return { tokenizer: wholeWordTokenizer(vocabulary), dimensions, vectors };
}

/** With no pieces that continue a word, WordPiece gives a word its own id or the unknown one, whose vector is zero. */
function wholeWordTokenizer(vocabulary: ReadonlyMap<string, number>): object {
  const isCased = [...vocabulary.keys()].some(
    (word) => word !== UNKNOWN && /^\p{Lu}\p{Ll}/u.test(word),
  );
  return {
    added_tokens: [],
    normalizer: isCased ? null : { type: "Lowercase" },
    pre_tokenizer: { type: "WhitespaceSplit" },
    post_processor: null,
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: UNKNOWN,
      continuing_subword_prefix: "\0",
      vocab: Object.fromEntries(vocabulary),
    },
  };
}

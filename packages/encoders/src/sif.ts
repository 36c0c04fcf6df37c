import { createWordPieces } from "@sdu/runtime";
import { SduError, splitWords } from "@sdu/text";
import { addRow } from "./static-encoder.js";
import { quantize, type StaticModel } from "./static-model.js";

/** A vector for each word piece of a tokenizer, in the order of their ids. */
export interface WordVectors {
  /** The contents of a `tokenizer.json`. */
  readonly tokenizer: object;
  readonly dimensions: number;
  readonly vectors: Float32Array;
}

/** The principal component settles long before this many texts. */
const MOST_TEXTS_FOR_COMPONENT = 5000;

/**
 * Fits smooth inverse frequency (Arora, Liang and Ma 2017) to some texts: a piece of probability p
 * gets the weight a / (a + p), and the first principal component of the texts' averages is removed.
 * `smoothing` is a, by default 0.001.
 */
export async function fitSif(
  words: WordVectors,
  texts: readonly string[],
  options: { smoothing?: number } = {},
): Promise<StaticModel> {
  const { tokenizer, dimensions, vectors } = words;
  const { smoothing = 1e-3 } = options;
  const pieces = createWordPieces(tokenizer);
  const piecesOf = (text: string): number[] =>
    splitWords(text).flatMap((word) => pieces.encode(word.text));
  const counts = new Float64Array(vectors.length / dimensions);
  for (const text of texts) for (const piece of piecesOf(text)) counts[piece]!++;
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) {
    throw new SduError("INVALID_ARGUMENT", "SIF has no words to count.", {
      remedy: "Give texts to fit it to.",
    });
  }
  const table = quantize(
    vectors,
    dimensions,
    counts.map((count) => smoothing / (smoothing + count / total)),
  );

  const stride = Math.ceil(texts.length / MOST_TEXTS_FOR_COMPONENT);
  const averages = texts
    .filter((_, index) => index % stride === 0)
    .map((text) => {
      const average = new Float32Array(dimensions);
      const ids = piecesOf(text);
      for (const piece of ids) addRow(average, table, piece, 1 / ids.length);
      return [...average];
    });
  const { EigenvalueDecomposition, Matrix } = await import("ml-matrix");
  const matrix = new Matrix(averages);
  // As in the paper, the rows are not centred. The eigenvalues of a symmetric matrix come ascending.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(matrix.transpose().mmul(matrix), {
    assumeSymmetric: true,
  });
  return { tokenizer, table, component: eigenvectorMatrix.getColumn(dimensions - 1) };
}

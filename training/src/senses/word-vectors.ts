import { readFile, writeFile } from "node:fs/promises";
import type { WordVectors } from "@sdu/encoders";
import { openTransformer, readModelJson, type Transformer, transformerFolder } from "@sdu/runtime";
import type { Lexicon } from "@sdu/tagger/training";
import { slices } from "@sdu/text";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { concatenate } from "../tensors.js";
import { step, type Workspace } from "../workspace.js";

export const MINILM = {
  model: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
};

const DIMENSIONS = 96;
/** How many of the corpus's words get a piece of their own: BERT cuts "convolutional" into five. */
const ADDED_WORDS = 8000;

interface WordPieceTokenizer {
  readonly model: { readonly vocab: Record<string, number> };
}

/** Static word vectors from all-MiniLM-L6-v2: its output for each piece alone, reduced by PCA. */
export async function miniLmVectors(workspace: Workspace, lexicon: Lexicon): Promise<WordVectors> {
  const folder = await transformerFolder(MINILM.model, MINILM);
  const model = await openTransformer(folder);
  const tokenizer = await readModelJson<WordPieceTokenizer>(folder, "tokenizer.json");
  const { vocab } = tokenizer.model;
  const sequences = Object.keys(vocab).map((_, id): readonly number[] => [id]);
  const added = lexicon.table
    .words()
    .filter((word) => /^[a-z]+$/.test(word) && model.pieces.encode(word).length > 1);
  for (const word of added.slice(0, ADDED_WORDS))
    vocab[word] = sequences.push(model.pieces.encode(word)) - 1;
  const path = await step(workspace, "word-vectors.bin", async (to) =>
    writeFile(to, reduce(await embed(model, sequences))),
  );
  await model.close();
  const { buffer, byteOffset, length } = await readFile(path);
  return {
    tokenizer,
    dimensions: DIMENSIONS,
    vectors: new Float32Array(buffer, byteOffset, length / 4),
  };
}

async function embed(
  model: Transformer,
  sequences: readonly (readonly number[])[],
): Promise<Matrix> {
  const rows: number[][] = [];
  for (const batch of slices(sequences, { limit: 2048 })) {
    for (const { data, dims } of await model.run(batch))
      rows.push(Matrix.from1DArray(dims[0]!, dims[1]!, data).mean("column"));
  }
  return new Matrix(rows);
}

function reduce(vectors: Matrix): Float32Array {
  vectors.subRowVector(vectors.mean("column"));
  const { eigenvectorMatrix } = new EigenvalueDecomposition(vectors.transpose().mmul(vectors), {
    assumeSymmetric: true,
  });
  const last = vectors.columns - 1;
  const largest = eigenvectorMatrix.subMatrix(0, last, last - DIMENSIONS + 1, last);
  return concatenate(vectors.mmul(largest).to2DArray(), Float32Array);
}

/** MiniLM's word pieces, which are BERT's, in the order of their ids. */
export async function miniLmVocabulary(): Promise<string[]> {
  const { model } = await readModelJson<WordPieceTokenizer>(
    await transformerFolder(MINILM.model, MINILM),
    "tokenizer.json",
  );
  return Object.keys(model.vocab).sort((a, b) => model.vocab[a]! - model.vocab[b]!);
}

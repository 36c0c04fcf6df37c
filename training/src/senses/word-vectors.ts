import { readFile, writeFile } from "node:fs/promises";
import type { WordVectors } from "@sdu/encoders";
import { downloadModel, openSession, readModelJson } from "@sdu/runtime";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { concatenate } from "../tensors.js";
import { step, type Workspace } from "../workspace.js";

const MODEL = "Xenova/all-MiniLM-L6-v2";
const REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
const DIMENSIONS = 128;
const BATCH = 512;

interface WordPieceTokenizer {
  readonly model: { readonly vocab: Readonly<Record<string, number>> };
}

/** A static vector for each word piece of all-MiniLM-L6-v2: its output for the piece alone, reduced by PCA. */
export async function miniLmVectors(workspace: Workspace): Promise<WordVectors> {
  const folder = await downloadModel(MODEL, ["onnx/model.onnx", "tokenizer.json"], {
    revision: REVISION,
  });
  const tokenizer = await readModelJson<WordPieceTokenizer>(folder, "tokenizer.json");
  const path = await step(workspace, "word-vectors.bin", async (to) => {
    await writeFile(to, reduce(await embedPieces(folder, tokenizer.model.vocab)));
  });
  const { buffer, byteOffset, length } = await readFile(path);
  return {
    tokenizer,
    dimensions: DIMENSIONS,
    vectors: new Float32Array(buffer, byteOffset, length / 4),
  };
}

async function embedPieces(
  folder: string,
  vocabulary: Readonly<Record<string, number>>,
): Promise<Matrix> {
  const session = await openSession(folder, "onnx/model.onnx");
  const size = Object.keys(vocabulary).length;
  const rows: number[][] = [];
  for (let first = 0; first < size; first += BATCH) {
    const pieces = Array.from(
      { length: Math.min(BATCH, size - first) },
      (_, index) => first + index,
    );
    const ids = BigInt64Array.from(
      pieces.flatMap((piece) => [vocabulary["[CLS]"]!, piece, vocabulary["[SEP]"]!]),
      BigInt,
    );
    const dims = [pieces.length, 3];
    const output = await session.run({
      input_ids: { data: ids, dims },
      attention_mask: { data: ids.map(() => 1n), dims },
      token_type_ids: { data: ids.map(() => 0n), dims },
    });
    const width = output.dims[2]!;
    for (const row of pieces.keys()) {
      const at = (position: number, index: number): number =>
        output.data[(3 * row + position) * width + index]!;
      rows.push(
        Array.from(
          { length: width },
          (_, index) => (at(0, index) + at(1, index) + at(2, index)) / 3,
        ),
      );
    }
  }
  await session.close();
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

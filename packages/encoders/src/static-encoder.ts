import { createWordPieces } from "@sdu/runtime";
import { splitWords } from "@sdu/text";
import { type Encoder, focused, normalize } from "./encoder.js";
import { type StaticModel, staticModelId, type Table } from "./static-model.js";

/** Adds a piece's vector, times `weight`, to `sum`. */
export function addRow(
  sum: Float32Array,
  { dimensions, scales, values }: Table,
  piece: number,
  weight: number,
): void {
  const factor = weight * (scales[piece] ?? 0);
  if (factor === 0) return;
  const offset = piece * dimensions;
  for (let index = 0; index < dimensions; index++) sum[index]! += factor * values[offset + index]!;
}

/** An encoder that looks word pieces up in a table and sums them. It runs no network. */
export function staticEncoder(model: StaticModel, id: string = staticModelId(model)): Encoder {
  const { table, component } = model;
  const pieces = createWordPieces(model.tokenizer);
  const encodeOne = (text: string): Float32Array => {
    const sum = new Float32Array(table.dimensions);
    for (const word of splitWords(text)) {
      for (const piece of pieces.encode(word.text)) addRow(sum, table, piece, 1);
    }
    if (component) {
      const shared = component.reduce((dot, value, index) => dot + value * sum[index]!, 0);
      for (const [index, value] of component.entries()) sum[index]! -= shared * value;
    }
    return normalize(sum);
  };
  return {
    id,
    dimensions: table.dimensions,
    async encode(texts, { signal } = {}) {
      return texts.map((input) => {
        signal?.throwIfAborted();
        return encodeOne(focused(input).text);
      });
    },
    async close() {},
  };
}

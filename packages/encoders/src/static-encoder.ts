import { createWordPieces } from "@sdu/runtime";
import { type Encoder, type FocusedText, focused, normalize } from "./encoder.js";
import { placeWords } from "./places.js";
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

/** An encoder that looks word pieces up in a table and sums them: SIF, or a twin static network. */
export function staticEncoder(model: StaticModel, id: string = staticModelId(model)): Encoder {
  const { table, component, places } = model;
  const { dimensions } = table;
  const pieces = createWordPieces(model.tokenizer);
  const sums = (places ?? [undefined]).map(() => new Float32Array(dimensions));
  const encodeOne = (input: FocusedText): Float32Array => {
    for (const sum of sums) sum.fill(0);
    for (const { word, place } of placeWords(input)) {
      for (const piece of pieces.encode(word)) addRow(sums[places ? place : 0]!, table, piece, 1);
    }
    const sum = new Float32Array(dimensions);
    for (const [place, part] of sums.entries()) {
      for (let index = 0; index < dimensions; index++)
        sum[index]! += part[index]! * (places?.[place]?.[index] ?? 1);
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
        return encodeOne(focused(input));
      });
    },
    async close() {},
  };
}

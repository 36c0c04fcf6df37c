import { createWordPieces } from "@sdu/runtime";
import { memoizeInPlace, Pacer, type Range, wordBounds } from "@sdu/text";
import { type Encoder, focused, normalize } from "./encoder.js";
import { placesOf } from "./places.js";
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

/** The sum of the vectors of some pieces. Adding four at a time is twice as fast. */
function sumRows(sum: Float32Array, table: Table, pieces: readonly number[]): void {
  const { dimensions, scales, values } = table;
  sum.fill(0);
  let at = 0;
  for (; at + 4 <= pieces.length; at += 4) {
    const a = pieces[at]! * dimensions;
    const b = pieces[at + 1]! * dimensions;
    const c = pieces[at + 2]! * dimensions;
    const d = pieces[at + 3]! * dimensions;
    const ka = scales[pieces[at]!]!;
    const kb = scales[pieces[at + 1]!]!;
    const kc = scales[pieces[at + 2]!]!;
    const kd = scales[pieces[at + 3]!]!;
    for (let index = 0; index < dimensions; index++) {
      sum[index]! +=
        ka * values[a + index]! +
        kb * values[b + index]! +
        (kc * values[c + index]! + kd * values[d + index]!);
    }
  }
  for (; at < pieces.length; at++) addRow(sum, table, pieces[at]!, 1);
}

/** A text with the bounds of its words, and the pieces of each. */
interface SplitText {
  readonly text: string;
  readonly bounds: readonly number[];
  readonly pieces: readonly (readonly number[])[];
}

/** An encoder that looks word pieces up in a table and sums them: SIF, or a twin static network. */
export function staticEncoder(model: StaticModel, id: string = staticModelId(model)): Encoder {
  const { table, component } = model;
  const { dimensions } = table;
  const weights = (model.places ?? [new Array<number>(dimensions).fill(1)]).map((row) =>
    Float64Array.from(row),
  );
  const tokenizer = createWordPieces(model.tokenizer);
  const piecesAt = memoizeInPlace((word) =>
    tokenizer.encode(word).filter((piece) => table.scales[piece]),
  );
  const split = (text: string): SplitText => {
    const bounds = wordBounds(text);
    const pieces: (readonly number[])[] = [];
    for (let at = 0; at < bounds.length; at += 2)
      pieces.push(piecesAt(text, bounds[at]!, bounds[at + 1]!));
    return { text, bounds, pieces };
  };
  const part = new Float32Array(dimensions);
  const encodeOne = ({ bounds, pieces }: SplitText, focus: readonly Range[]): Float32Array => {
    const places = model.places && placesOf(bounds, focus);
    const byPlace = weights.map((): number[] => []);
    for (let index = 0; index < pieces.length; index++) {
      const list = byPlace[places ? places[index]! : 0]!;
      for (const piece of pieces[index]!) list.push(piece);
    }
    const sum = new Float32Array(dimensions);
    for (let place = 0; place < byPlace.length; place++) {
      if (byPlace[place]!.length === 0) continue;
      sumRows(part, table, byPlace[place]!);
      const weight = weights[place]!;
      for (let index = 0; index < dimensions; index++) sum[index]! += part[index]! * weight[index]!;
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
      const pacer = new Pacer(signal);
      const vectors: Float32Array[] = [];
      // The acronyms of one document come one after another, often with the same text.
      let last: SplitText | undefined;
      for (const input of texts) {
        const { text, focus } = focused(input);
        if (last?.text !== text) last = split(text);
        vectors.push(encodeOne(last, focus));
        if (pacer.isDue(text.length)) await pacer.pause();
      }
      return vectors;
    },
    async close() {},
  };
}

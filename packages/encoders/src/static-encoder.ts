import { createWordPieces } from "@sdu/runtime";
import { memoize, memoizeInPlace, Pacer, type Range, wordBounds } from "@sdu/text";
import { type Encoder, focused, normalize } from "./encoder.js";
import { placesOf } from "./places.js";
import { type StaticModel, staticModelId, type Table } from "./static-model.js";

/** Adds a piece's vector, times `weight`, to `sum`. */
export function addRow(
  sum: Float32Array | Float64Array,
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
function sumRows(sum: Float64Array, table: Table, pieces: readonly number[]): void {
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

/** A text with the bounds of its words, and its pieces with the word of each. */
interface SplitText {
  readonly text: string;
  readonly bounds: readonly number[];
  readonly pieces: readonly number[];
  readonly words: readonly number[];
}

const SEVERAL = -1;

/** Makes a function that splits a text into the pieces that have a vector. */
function splitter({ tokenizer, table }: StaticModel): (text: string) => SplitText {
  const library = createWordPieces(tokenizer);
  const piecesOf = (word: string): number[] =>
    library.encode(word).filter((piece) => table.scales[piece]);
  const severalOf = memoize(piecesOf);
  // Nearly every word is at most two pieces, which are packed in an integer, each plus one.
  const packedAt = memoizeInPlace((word) => {
    const pieces = piecesOf(word);
    const [first = -1, second = -1] = pieces;
    return pieces.length > 2 || Math.max(first, second) >= 0xfffe
      ? SEVERAL
      : (first + 1) | ((second + 1) << 16);
  });
  return (text) => {
    const bounds = wordBounds(text);
    const pieces: number[] = [];
    const words: number[] = [];
    for (let at = 0; at < bounds.length; at += 2) {
      const packed = packedAt(text, bounds[at]!, bounds[at + 1]!);
      if (packed === SEVERAL) {
        for (const piece of severalOf(text.slice(bounds[at], bounds[at + 1]))) pieces.push(piece);
      } else {
        if (packed !== 0) pieces.push((packed & 0xffff) - 1);
        if (packed >>> 16 !== 0) pieces.push((packed >>> 16) - 1);
      }
      while (words.length < pieces.length) words.push(at >> 1);
    }
    return { text, bounds, pieces, words };
  };
}

/** An encoder that looks word pieces up in a table and sums them: SIF, or a twin static network. */
export function staticEncoder(model: StaticModel, id: string = staticModelId(model)): Encoder {
  const { table, component } = model;
  const { dimensions } = table;
  const weights = (model.places ?? [new Array<number>(dimensions).fill(1)]).map((row) =>
    Float64Array.from(row),
  );
  const split = splitter(model);
  const part = new Float64Array(dimensions);
  const encodeOne = (
    { bounds, pieces, words }: SplitText,
    focus: readonly Range[],
  ): Float32Array => {
    const places = model.places && placesOf(bounds, focus);
    const byPlace: (number[] | undefined)[] = new Array(weights.length).fill(undefined);
    for (let index = 0; index < pieces.length; index++) {
      const place = places ? places[words[index]!]! : 0;
      const list = byPlace[place];
      if (list) list.push(pieces[index]!);
      else byPlace[place] = [pieces[index]!];
    }
    const sum = new Float32Array(dimensions);
    for (let place = 0; place < byPlace.length; place++) {
      const list = byPlace[place];
      if (!list) continue;
      sumRows(part, table, list);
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

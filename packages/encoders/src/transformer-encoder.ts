import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { type DeviceOptions, openTransformer, type TransformerInputs } from "@sdu/runtime";
import { type FolderMeta, slices } from "@sdu/text";
import { type Encoder, type FocusedText, focused, normalize } from "./encoder.js";
import { pool, readPooling } from "./pooling.js";

export const TRANSFORMER_FORMAT: FolderMeta = { kind: "transformer-encoder", format: 1 };

/** No piece is longer than about this many characters, so more text than this is never needed. */
const CHARACTERS_IN_A_PIECE = 40;

/** The pieces of a text, cut to `capacity`: around its first focus if it has one, and else at its end. */
export function piecesAround(
  { text, focus }: FocusedText,
  { pieces }: TransformerInputs,
  capacity: number,
): number[] {
  const reach = capacity * CHARACTERS_IN_A_PIECE;
  const { start, end } = focus[0] ?? { start: 0, end: 0 };
  const from = Math.max(0, start - reach);
  const ids = pieces.encodeText(text.slice(from, end + reach));
  if (ids.length <= capacity) return ids;
  const countTo = (offset: number): number =>
    offset > from ? pieces.encodeText(text.slice(from, offset).trimEnd()).length : 0;
  const first = countTo(start);
  const spare = Math.max(0, capacity - (countTo(end) - first));
  const cut = Math.max(0, Math.min(first - Math.floor(spare / 2), ids.length - capacity));
  return ids.slice(cut, cut + capacity);
}

/** Loads a Sentence Transformer, or any transformer that was exported for feature extraction. */
export async function loadTransformerEncoder(
  folder: string,
  options: DeviceOptions & { maxPieces?: number } = {},
): Promise<Encoder> {
  const { modes, longest } = await readPooling(folder);
  const model = await openTransformer(folder, options);
  const capacity = Math.min(
    model.capacity,
    longest - model.wrap([]).length,
    options.maxPieces ?? Infinity,
  );
  const hash = createHash("sha256").update(`${modes} ${capacity}`);
  await pipeline(createReadStream(model.file), hash);
  const [probe] = await model.run([[]]);
  return {
    id: `transformer-${hash.digest("hex").slice(0, 16)}`,
    dimensions: probe!.dims[1]! * modes.length,
    async encode(texts, { signal } = {}) {
      const vectors: Float32Array[] = [];
      for (const batch of slices(texts, { limit: 4096 })) {
        const outputs = await model.run(
          batch.map((text) => piecesAround(focused(text), model, capacity)),
          signal,
        );
        vectors.push(...outputs.map((output) => normalize(pool(output, modes))));
      }
      return vectors;
    },
    close: () => model.close(),
  };
}

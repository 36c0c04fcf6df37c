import { type DeviceOptions, openTransformer, type TransformerInputs } from "@sdu/runtime";
import { type FolderMeta, LABELS, SduError } from "@sdu/text";
import { splitWindows } from "./windows.js";
import type { WordTagger } from "./word-tagger.js";

/** A run of pieces that fits a transformer. */
export interface PieceWindow {
  readonly ids: readonly number[];
  /** The words that it answers for: each one's index, and the position of its first piece. */
  readonly heads: readonly (readonly [word: number, position: number])[];
}

export const TRANSFORMER_FORMAT: FolderMeta = { kind: "transformer-tagger", format: 1 };

/** Attention is quadratic, and a label depends on little beyond its sentence. */
const LONGEST_WINDOW = 256;

/** Splits words into pieces, and those into overlapping windows. Positions count the special tokens. */
export function pieceWindows(words: readonly string[], inputs: TransformerInputs): PieceWindow[] {
  const ids: number[] = [];
  const starts: (readonly [word: number, piece: number])[] = [];
  for (const [index, word] of words.entries()) {
    const pieces = inputs.pieces.encode(word);
    if (pieces.length > 0) starts.push([index, ids.length]);
    for (const piece of pieces) ids.push(piece);
  }
  const size = Math.min(LONGEST_WINDOW, inputs.capacity);
  return splitWindows(ids.length, size, Math.floor(size / 4))
    .map(({ start, end, core }) => ({
      ids: ids.slice(start, end),
      heads: starts
        .filter(([, piece]) => piece >= core.start && piece < core.end)
        .map(([word, piece]) => [word, inputs.lead + piece - start] as const),
    }))
    .filter(({ heads }) => heads.length > 0);
}

/** Loads a token-classification model. A word gets the logits of its first piece, or `O` if it has none. */
export async function loadTransformerTagger(
  folder: string,
  options: DeviceOptions = {},
): Promise<WordTagger> {
  const model = await openTransformer(folder, options);
  const names = Object.entries(model.config.id2label ?? {});
  const columns = LABELS.map((label) =>
    Number(names.find(([, name]) => name.toLowerCase() === label.toLowerCase())?.[0]),
  );
  if (columns.some(Number.isNaN)) {
    await model.close();
    const found =
      names
        .slice(0, 6)
        .map(([, name]) => name)
        .join(", ") || "none";
    throw new SduError(
      "INVALID_MODEL",
      `${folder}: this model is for another task; its labels are: ${found}.`,
      {
        remedy: `Give a token classifier whose config.json lists ${LABELS.join(", ")}.`,
      },
    );
  }
  return {
    async logits(passages, { signal } = {}) {
      const windows = passages.map(({ words }) => pieceWindows(words, model));
      const outputs = await model.run(
        windows.flat().map(({ ids }) => ids),
        signal,
      );
      let next = 0;
      return passages.map(({ words }, index) => {
        const logits = new Float32Array(words.length * LABELS.length).map((_, at) =>
          Number(at % LABELS.length === 0),
        );
        for (const { heads } of windows[index]!) {
          const { data, dims } = outputs[next++]!;
          for (const [word, position] of heads) {
            logits.set(
              columns.map((column) => data[position * dims[1]! + column]!),
              word * LABELS.length,
            );
          }
        }
        return logits;
      });
    },
    close: () => model.close(),
  };
}

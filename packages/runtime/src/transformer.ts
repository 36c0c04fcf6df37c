import { existsSync } from "node:fs";
import { join } from "node:path";
import { SduError } from "@sdu/text";
import { batchByLength } from "./batching.js";
import type { DeviceOptions } from "./device.js";
import { downloadModel, type HubOptions } from "./hub.js";
import { readModelJson } from "./model-folder.js";
import { openSession, type Tensor } from "./session.js";
import { loadWordPieces, type Piece, type WordPieces } from "./word-pieces.js";

/** The fields of a Hugging Face `config.json` that sdu reads. */
interface Config {
  readonly model_type?: string;
  readonly pad_token_id?: number | null;
  readonly max_position_embeddings?: number;
  readonly id2label?: Readonly<Record<string, string>>;
}

/** How to turn words into the input of a transformer. */
export interface TransformerInputs {
  readonly config: Config;
  readonly pieces: WordPieces;
  /** The most pieces that a sequence can have, besides its special tokens. */
  readonly capacity: number;
  /** How many special tokens come before a sequence. */
  readonly lead: number;
  /** A sequence with its special tokens around it. */
  wrap(ids: readonly number[]): Piece[];
}

/** A transformer in the layout of Hugging Face, loaded from its ONNX file. */
export interface Transformer extends TransformerInputs {
  /** The path of its ONNX file. */
  readonly file: string;
  /** For each sequence of piece ids, a row of outputs for each position, special tokens included. */
  run(
    sequences: readonly (readonly number[])[],
    signal?: AbortSignal,
  ): Promise<Tensor<Float32Array>[]>;
  close(): Promise<void>;
}

const ONNX_FILES = ["onnx/model.onnx", "model.onnx"];
/** On a GPU, enough to fill it, while the attention of a base model stays within about 4 GB. */
const POSITIONS_IN_A_RUN = { cpu: 2048, cuda: 65_536 };

/** The folder of a transformer: `model` itself, or else where the hub's model of that id was downloaded. */
export async function transformerFolder(
  model: string,
  options: HubOptions & { also?: readonly string[] } = {},
): Promise<string> {
  if (existsSync(model)) return model;
  const folder = await downloadModel(
    model,
    ["config.json", "tokenizer.json", ONNX_FILES[0]!, ...(options.also ?? [])],
    options,
  );
  return existsSync(join(folder, ONNX_FILES[0]!))
    ? folder
    : downloadModel(model, ["config.json", ONNX_FILES[1]!], options);
}

/** Reads a folder's `config.json` and `tokenizer.json`. */
export async function loadTransformerInputs(folder: string): Promise<TransformerInputs> {
  const config = await readModelJson<Config>(folder, "config.json");
  const pieces = await loadWordPieces(folder);
  const { before, after } = pieces.frame();
  // XLNet has no limit, and RoBERTa gives up two positions.
  const limit = config.max_position_embeddings ?? -1;
  const positions =
    limit > 0 ? Math.min(512, limit - (config.model_type?.includes("roberta") ? 2 : 0)) : 512;
  return {
    config,
    pieces,
    capacity: positions - before.length - after.length,
    lead: before.length,
    wrap: (ids) => [...before, ...ids.map((id): Piece => [id, 0]), ...after],
  };
}

/** Loads a BERT, a RoBERTa, an XLNet or a model like them. */
export async function openTransformer(
  folder: string,
  options: DeviceOptions = {},
): Promise<Transformer> {
  const inputs = await loadTransformerInputs(folder);
  const file = ONNX_FILES.find((name) => existsSync(join(folder, name)));
  if (!file) {
    throw new SduError(
      "MODEL_NOT_FOUND",
      `${folder}: there is neither ${ONNX_FILES.join(" nor ")}.`,
      {
        remedy: "Give a model that was exported to ONNX.",
      },
    );
  }
  const session = await openSession(folder, file, options);
  const unknown = session.inputNames.find(
    (name) => !["input_ids", "attention_mask", "token_type_ids"].includes(name),
  );
  if (unknown) {
    await session.close();
    throw new SduError("INVALID_MODEL", `${folder}: the model wants an input "${unknown}".`, {
      remedy: "Give a text encoder.",
    });
  }
  const padsLeft = inputs.config.model_type === "xlnet";
  return {
    ...inputs,
    file: join(folder, file),
    async run(sequences, signal) {
      const wrapped = sequences.map(inputs.wrap);
      const results: Tensor<Float32Array>[] = [];
      for (const batch of batchByLength(
        wrapped.map(({ length }) => length),
        POSITIONS_IN_A_RUN[session.device],
      )) {
        signal?.throwIfAborted();
        const longest = wrapped[batch[0]!]!.length;
        const starts = batch.map(
          (index, row) => row * longest + (padsLeft ? longest - wrapped[index]!.length : 0),
        );
        const column = (padding: number, pick: (piece: Piece) => number): Tensor => {
          const data = new BigInt64Array(batch.length * longest).fill(BigInt(padding));
          for (const [row, index] of batch.entries())
            data.set(
              wrapped[index]!.map((piece) => BigInt(pick(piece))),
              starts[row],
            );
          return { data, dims: [batch.length, longest] };
        };
        const columns: Record<string, Tensor> = {
          input_ids: column(inputs.config.pad_token_id ?? 0, ([id]) => id),
          attention_mask: column(0, () => 1),
          token_type_ids: column(0, ([, type]) => type),
        };
        const { data, dims } = await session.run(
          Object.fromEntries(session.inputNames.map((name) => [name, columns[name]!])),
        );
        if (dims.length !== 3) {
          throw new SduError(
            "INVALID_MODEL",
            `${folder}: the model gives no output for each token.`,
            {
              remedy: "Give one that was exported for token classification or feature extraction.",
            },
          );
        }
        for (const [row, index] of batch.entries()) {
          const shape = [wrapped[index]!.length, dims[2]!] as const;
          results[index] = {
            data: data.slice(starts[row]! * shape[1], (starts[row]! + shape[0]) * shape[1]),
            dims: shape,
          };
        }
      }
      return results;
    },
    close: () => session.close(),
  };
}

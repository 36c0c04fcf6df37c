import { join } from "node:path";
import { folder as defaultModel } from "@sdu/model-en";
import {
  type DeviceOptions,
  type HubOptions,
  modelKind,
  readModelMeta,
  transformerFolder,
} from "@sdu/runtime";
import type { Encoder } from "./encoder.js";
import { POOLING_FILES } from "./pooling.js";
import { staticEncoder } from "./static-encoder.js";
import { readStaticModel } from "./static-model.js";
import { loadTransformerEncoder, TRANSFORMER_FORMAT } from "./transformer-encoder.js";

export interface EncoderOptions extends HubOptions, DeviceOptions {
  /** The most word pieces of a text that a transformer reads. Default: the model's own limit. */
  readonly maxPieces?: number;
}

/**
 * Loads an encoder: a static one from its folder, or a Sentence Transformer with an ONNX file from
 * a folder or a Hugging Face id. By default, that of `@sdu/model-en`.
 */
export async function loadEncoder(
  model: string = join(defaultModel, "encoder"),
  options: EncoderOptions = {},
): Promise<Encoder> {
  const folder = await transformerFolder(model, { ...options, also: POOLING_FILES });
  const kind = await modelKind(folder);
  if (kind === TRANSFORMER_FORMAT.kind) await readModelMeta(folder, TRANSFORMER_FORMAT);
  // A model from Hugging Face has no meta.json.
  if (kind === undefined || kind === TRANSFORMER_FORMAT.kind)
    return loadTransformerEncoder(folder, options);
  const { id, model: weights } = await readStaticModel(folder);
  return staticEncoder(weights, id);
}

import { join } from "node:path";
import { loadEncoder } from "@sdu/encoders";
import { folder as defaultModel } from "@sdu/model-en";
import { openSession, readModelMeta } from "@sdu/runtime";
import type { FolderMeta } from "@sdu/text";
import { Disambiguator } from "./disambiguator.js";
import { SenseIndex } from "./sense-index.js";

/** The `meta.json` of a sense ranker's folder. */
export interface SenseRankerMeta extends FolderMeta {
  /** The least confidence of an answer. */
  readonly threshold: number;
}

export const SENSE_RANKER_FORMAT: FolderMeta = { kind: "sense-ranker", format: 1 };

export interface DisambiguatorOptions {
  /** A folder with `encoder/`, `sense-ranker/` and `index/`. Default: that of `@sdu/model-en`. */
  readonly model?: string;
  /** The folder of a sense index to use in place of the model's own. */
  readonly index?: string;
}

/** Loads an encoder, a sense index, and the ranker that weighs their evidence. */
export async function loadDisambiguator(
  options: DisambiguatorOptions = {},
): Promise<Disambiguator> {
  const { model = defaultModel } = options;
  const rankerFolder = join(model, "sense-ranker");
  const { threshold } = await readModelMeta<SenseRankerMeta>(rankerFolder, SENSE_RANKER_FORMAT);
  const encoder = await loadEncoder(join(model, "encoder"));
  const index = await SenseIndex.load(options.index ?? join(model, "index"), encoder);
  return new Disambiguator(encoder, index, {
    session: await openSession(rankerFolder, "model.onnx"),
    threshold,
  });
}

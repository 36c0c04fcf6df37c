import { join } from "node:path";
import { folder as defaultModel } from "@sdu/model-en";
import type { Encoder } from "./encoder.js";
import { staticEncoder } from "./static-encoder.js";
import { readStaticModel } from "./static-model.js";

/** Loads an encoder from its folder; by default, that of `@sdu/model-en`. */
export async function loadEncoder(
  folder: string = join(defaultModel, "encoder"),
): Promise<Encoder> {
  const { id, model } = await readStaticModel(folder);
  return staticEncoder(model, id);
}

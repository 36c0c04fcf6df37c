import { join } from "node:path";
import { folder as defaultModel } from "@sdu/model-en";
import { loadCompactTagger } from "./compact/compact-tagger.js";
import { PairRanker } from "./ranker/pair-ranker.js";
import { Tagger } from "./tagger.js";

export interface TaggerOptions {
  /** A folder with `tagger/` and `ranker/`. Default: that of `@sdu/model-en`. */
  readonly model?: string;
}

/** Loads a tagger. The default one needs no download. */
export async function loadTagger(options: TaggerOptions = {}): Promise<Tagger> {
  const { model = defaultModel } = options;
  const ranker = await PairRanker.load(join(model, "ranker"));
  return new Tagger(ranker, await loadCompactTagger(join(model, "tagger")));
}

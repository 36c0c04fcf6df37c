import { existsSync } from "node:fs";
import { join } from "node:path";
import { folder as defaultModel } from "@sdu/model-en";
import {
  type HubOptions,
  MODEL_FORMAT,
  modelKind,
  readModelMeta,
  transformerFolder,
} from "@sdu/runtime";
import type { FolderMeta } from "@sdu/text";
import { loadCompactTagger } from "./compact/compact-tagger.js";
import { ensemble } from "./ensemble.js";
import { KnownForms } from "./known-forms.js";
import { PairRanker } from "./ranker/pair-ranker.js";
import { ruleBaseline } from "./rule-baseline.js";
import { Tagger } from "./tagger.js";
import { loadTransformerTagger, TRANSFORMER_FORMAT } from "./transformer-tagger.js";
import type { WordTagger } from "./word-tagger.js";

/**
 * `en` (the default), `rules` (the shared task's baseline), a folder, a Hugging Face id, or a
 * word tagger of your own.
 */
export type TaggerModel = string | WordTagger;

export interface TaggerOptions extends HubOptions {
  /** Several make an ensemble. */
  readonly model?: TaggerModel | readonly TaggerModel[];
  /** Forms that are short forms wherever they stand, whatever their shape: a dictionary's `rpm`. */
  readonly shortForms?: readonly string[];
}

/** The `meta.json` of an ensemble's folder. */
export interface EnsembleMeta extends FolderMeta {
  /** The members' folders, relative to the ensemble's. */
  readonly members: readonly string[];
}

export const ENSEMBLE_FORMAT: FolderMeta = { kind: "ensemble-tagger", format: 1 };

/**
 * Loads a tagger; the default one needs no download. Definitions are paired by the `ranker/` of
 * the first model that has one, or else by the default model's.
 */
export async function loadTagger(options: TaggerOptions = {}): Promise<Tagger> {
  const models = [options.model ?? "en"]
    .flat()
    .map((model) => (model === "en" ? defaultModel : model));
  const members: WordTagger[] = [];
  for (const model of models)
    members.push(typeof model === "string" ? await loadWordTagger(model, options) : model);
  const rankers = models.flatMap((model) =>
    typeof model === "string" ? [join(model, "ranker")] : [],
  );
  const ranker = await PairRanker.load(rankers.find(existsSync) ?? join(defaultModel, "ranker"));
  return new Tagger(
    ranker,
    members.length === 1 ? members[0]! : ensemble(members),
    options.shortForms?.length ? new KnownForms(options.shortForms) : undefined,
  );
}

/** Loads the part of a tagger that scores words, for its logits or to wrap it in one of your own. */
export async function loadWordTagger(model: string, options: HubOptions = {}): Promise<WordTagger> {
  if (model === "rules") return ruleBaseline();
  const folder = model === "en" ? defaultModel : await transformerFolder(model, options);
  const kind = await modelKind(folder);
  if (kind === MODEL_FORMAT.kind) {
    await readModelMeta(folder, MODEL_FORMAT);
    return loadOwnTagger(join(folder, "tagger"));
  }
  if (kind === TRANSFORMER_FORMAT.kind) await readModelMeta(folder, TRANSFORMER_FORMAT);
  // A model from Hugging Face has a config.json, and no meta.json.
  const isTransformer =
    kind === TRANSFORMER_FORMAT.kind || (!kind && existsSync(join(folder, "config.json")));
  return isTransformer ? loadTransformerTagger(folder) : loadOwnTagger(folder);
}

async function loadOwnTagger(folder: string): Promise<WordTagger> {
  if ((await modelKind(folder)) !== ENSEMBLE_FORMAT.kind) return loadCompactTagger(folder);
  const { members } = await readModelMeta<EnsembleMeta>(folder, ENSEMBLE_FORMAT);
  return ensemble(await Promise.all(members.map((member) => loadWordTagger(join(folder, member)))));
}

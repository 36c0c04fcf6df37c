import { existsSync } from "node:fs";
import { join } from "node:path";
import { folder as defaultModel } from "@sdu/model-en";
import {
  checkDevice,
  type DeviceOptions,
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

export interface TaggerOptions extends HubOptions, DeviceOptions {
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
export async function loadWordTagger(
  model: string,
  options: HubOptions & DeviceOptions = {},
): Promise<WordTagger> {
  checkDevice(options);
  if (model === "rules") return ruleBaseline();
  // Many texts never need the network. Another model is loaded at once, so that its faults show.
  if (model === "en" || model === defaultModel)
    return loadCompactTagger(join(defaultModel, "tagger"), { ...options, lazy: true });
  const folder = await transformerFolder(model, options);
  const kind = await modelKind(folder);
  switch (kind) {
    case MODEL_FORMAT.kind:
      await readModelMeta(folder, MODEL_FORMAT);
      return loadWordTagger(join(folder, "tagger"), options);
    case ENSEMBLE_FORMAT.kind: {
      const { members } = await readModelMeta<EnsembleMeta>(folder, ENSEMBLE_FORMAT);
      return ensemble(
        await Promise.all(members.map((member) => loadWordTagger(join(folder, member), options))),
      );
    }
    case TRANSFORMER_FORMAT.kind:
      await readModelMeta(folder, TRANSFORMER_FORMAT);
      return loadTransformerTagger(folder, options);
    default:
      // A model from Hugging Face has a config.json, and no meta.json.
      return !kind && existsSync(join(folder, "config.json"))
        ? loadTransformerTagger(folder, options)
        : loadCompactTagger(folder, options);
  }
}

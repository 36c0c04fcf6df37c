import { join } from "node:path";
import { type Encoder, loadEncoder } from "@sdu/encoders";
import { folder as defaultModel } from "@sdu/model-en";
import { type DeviceOptions, openSession, readModelJson, readModelMeta } from "@sdu/runtime";
import { type FolderMeta, meaningKey, WordTable } from "@sdu/text";
import { ContextReader } from "./context-reader.js";
import type { DictionaryEntry } from "./dictionary.js";
import { type DefaultKnowledge, Disambiguator } from "./disambiguator.js";
import { type Gloss, indexGlosses } from "./gloss-index.js";
import { LearnedIndexes } from "./learned/learned-indexes.js";
import type { RegisterData } from "./register.js";
import { SenseLister } from "./sense-features.js";
import { SenseIndex } from "./sense-index.js";

/** The `meta.json` of a sense ranker's folder. */
export interface SenseRankerMeta extends FolderMeta {
  /** The least confidence of an answer. */
  readonly threshold: number;
}

export const SENSE_RANKER_FORMAT: FolderMeta = { kind: "sense-ranker", format: 1 };

export interface DisambiguatorOptions extends DeviceOptions {
  /** A folder with `encoder/`, `sense-ranker/`, `index/` and `lists/`. Default: that of `@sdu/model-en`. */
  readonly model?: string;
  /** Your own meanings, which outrank the model's. `parseDictionary` reads them from a file's text. */
  readonly dictionary?: readonly DictionaryEntry[];
  /** Learned indexes, as folders or `postgres://` URLs. They come after the dictionary, and before the model's. */
  readonly index?: string | readonly string[];
  /** `false` leaves out the model's index and lists, so that only your own meanings are given. */
  readonly defaultIndex?: boolean;
}

/** Loads an encoder, a sense index, and the ranker that weighs their evidence. */
export async function loadDisambiguator(
  options: DisambiguatorOptions = {},
): Promise<Disambiguator> {
  const { model = defaultModel } = options;
  const rankerFolder = join(model, "sense-ranker");
  const { threshold } = await readModelMeta<SenseRankerMeta>(rankerFolder, SENSE_RANKER_FORMAT);
  const encoder = await loadEncoder(join(model, "encoder"), options);
  const words = new WordTable(await readModelJson<string>(rankerFolder, "words.json.gz"));
  const dictionary = await indexGlosses(dictionaryGlosses(options.dictionary ?? []), encoder);
  const defaults =
    options.defaultIndex === false ? undefined : await loadDefaults(model, encoder, words);
  const places = [options.index ?? []].flat();
  const learned =
    places.length > 0
      ? await LearnedIndexes.open(places, { encoder, words: words.words() })
      : undefined;
  return new Disambiguator({ encoder, threshold, dictionary, learned, defaults });
}

async function loadDefaults(
  model: string,
  encoder: Encoder,
  words: WordTable,
): Promise<DefaultKnowledge> {
  const rankerFolder = join(model, "sense-ranker");
  const [index, lists] = await Promise.all([
    SenseIndex.load(join(model, "index"), encoder),
    SenseIndex.load(join(model, "lists"), encoder),
  ]);
  const register = await readModelJson<RegisterData>(rankerFolder, "register.json.gz");
  const ranker = await openSession(rankerFolder, "model.onnx", { device: "cpu", threads: 1 });
  return {
    index,
    lister: new SenseLister(index, encoder, new ContextReader(words, register)),
    ranker,
    lists,
  };
}

/** One gloss for each meaning, in the spelling of its first entry and with all its descriptions. */
function dictionaryGlosses(entries: readonly DictionaryEntry[]): Gloss[] {
  const glosses = new Map<string, Gloss>();
  for (const entry of entries) {
    const key = meaningKey(entry.shortForm, entry.expansion);
    const first = glosses.get(key);
    const description = `${first?.description ?? ""} ${entry.description ?? ""}`;
    glosses.set(key, { ...(first ?? entry), description, source: "dictionary", weight: 1 });
  }
  return [...glosses.values()];
}

import {
  type DictionaryEntry,
  type DisambiguatorOptions,
  parseDictionary,
} from "@sdu/disambiguator";
import { type ReadOptions, readText } from "@sdu/documents";
import { checkDevice } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type Acronyms, acronymsOf } from "./acronyms.js";
import { loadAnalyzer } from "./load-analyzer.js";

/** The path of a CSV, TSV or JSON file, or one entry. */
export type DictionarySource = string | DictionaryEntry;

export interface LoadOptions
  extends Pick<ReadOptions, "encoding">,
    Pick<DisambiguatorOptions, "index" | "defaultIndex" | "device" | "threads"> {
  /** A folder laid out like that of `@sdu/model-en`, the default; or a tagger to use with its index. */
  readonly model?: string;
  /** Your own meanings. They outrank the model's, but not a text's own definitions. */
  readonly dictionary?: DictionarySource | readonly DictionarySource[];
  /** Analyses on this many worker threads, which keeps the event loop free. Default: 0, the calling thread. */
  readonly workers?: number;
}

/** The entries of some dictionaries, in order. `encoding` is that of their files. */
export async function readDictionaries(
  sources: readonly DictionarySource[],
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<DictionaryEntry[]> {
  const read = async (source: DictionarySource): Promise<DictionaryEntry[]> => {
    if (typeof source === "string") return parseDictionary(await readText(source, options), source);
    if (source?.shortForm && source.expansion) return [source];
    throw new SduError("INVALID_ARGUMENT", `${JSON.stringify(source)} is not a dictionary entry.`, {
      remedy: "Give the path of a file, or {shortForm, expansion}.",
    });
  };
  return (await Promise.all(sources.map(read))).flat();
}

/** Loads the models. The default ones are installed with the package, so nothing is downloaded. */
export async function load(options: LoadOptions = {}): Promise<Acronyms> {
  const { model, index, defaultIndex, device, threads, workers = 0 } = options;
  checkDevice(options);
  if (!Number.isInteger(workers) || workers < 0) {
    throw new SduError("INVALID_ARGUMENT", `The number of workers is ${workers}.`, {
      remedy: "Give a whole number from 0 up.",
    });
  }
  const dictionary = await readDictionaries([options.dictionary ?? []].flat(), options);
  const settings = { model, dictionary, index, defaultIndex, device, threads };
  if (workers === 0) return acronymsOf(await loadAnalyzer(settings));
  const { WorkerPool } = await import("./worker-pool.js");
  return acronymsOf(await WorkerPool.start(workers, settings));
}

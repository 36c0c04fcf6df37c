import type { DisambiguatorOptions } from "@sdu/disambiguator";
import type { ReadOptions } from "@sdu/documents";
import { checkDevice } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type Acronyms, acronymsOf } from "./acronyms.js";
import { type DictionarySource, readDictionaries } from "./dictionaries.js";
import { loadAnalyzer } from "./load-analyzer.js";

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

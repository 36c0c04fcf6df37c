import type { DisambiguatorOptions } from "@sdu/disambiguator";
import type { ReadOptions } from "@sdu/documents";
import { checkDevice } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type Acronyms, acronymsOf } from "./acronyms.js";
import { type DictionarySource, readDictionaries } from "./dictionaries.js";
import { loadAnalyzer } from "./load-analyzer.js";
import { SharedAnalyzer } from "./shared-analyzer.js";
import { WorkerPool } from "./worker-pool.js";

export interface LoadOptions
  extends Pick<ReadOptions, "encoding">,
    Pick<DisambiguatorOptions, "index" | "defaultIndex" | "device" | "threads"> {
  /** A folder laid out like that of `@sdu/model-en`, the default; or a tagger to use with its index. */
  readonly model?: string;
  /** Your own meanings. They outrank the model's, but not a text's own definitions. */
  readonly dictionary?: DictionarySource | readonly DictionarySource[];
  /**
   * For throughput: shares many texts between the calling thread and `jobs - 1` worker threads, which
   * start once there is enough text. Default: 1.
   */
  readonly jobs?: number;
  /** For a server: analyses on this many worker threads alone, which keeps the event loop free. Default: 0. */
  readonly workers?: number;
}

function checkThreads({ jobs = 1, workers = 0 }: LoadOptions): void {
  for (const [name, count, least] of [
    ["jobs", jobs, 1],
    ["workers", workers, 0],
  ] as const) {
    if (Number.isInteger(count) && count >= least) continue;
    throw new SduError("INVALID_ARGUMENT", `The number of ${name} is ${count}.`, {
      remedy: `Give a whole number from ${least} up.`,
    });
  }
  if (jobs > 1 && workers > 0) {
    throw new SduError("INVALID_ARGUMENT", "Both jobs and workers are given.", {
      remedy: "Give workers to keep the calling thread free, or else jobs.",
    });
  }
}

/** Loads the models. The default ones are installed with the package, so nothing is downloaded. */
export async function load(options: LoadOptions = {}): Promise<Acronyms> {
  const { model, index, defaultIndex, device, jobs = 1, workers = 0 } = options;
  checkDevice(options);
  checkThreads(options);
  const dictionary = await readDictionaries(options.dictionary ?? [], options);
  const threads = options.threads ?? (jobs > 1 ? 1 : undefined);
  const settings = { model, dictionary, index, defaultIndex, device, threads };
  if (workers === 0) {
    const local = await loadAnalyzer(settings);
    return acronymsOf(jobs > 1 ? new SharedAnalyzer(local, jobs - 1, settings) : local);
  }
  const pool = new WorkerPool(workers, settings);
  try {
    await pool.ready;
    return acronymsOf(pool);
  } catch (error) {
    await pool.close();
    throw error;
  }
}

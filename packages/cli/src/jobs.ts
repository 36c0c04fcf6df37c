import { availableParallelism } from "node:os";
import type { Acronyms, Analysis, AnalyzeOptions, LoadOptions } from "@sdu/acronyms";
import type { Document } from "@sdu/documents";
import { gather } from "./gather.js";
import { inOrder } from "./in-order.js";

/** Beyond this, reading and writing on one thread cannot keep more busy. */
const MOST_DEFAULT_JOBS = 8;
/** Less text than this is done before a worker thread has started. */
const WORTH_WORKERS = 1_000_000;
/** The batches that a worker is given in advance, for it must not run dry while this thread is busy. */
const BATCHES_AHEAD = 4;
const CHARACTERS_IN_A_BATCH = { cpu: 50_000, cuda: 2_000_000 };

export interface JobOptions extends LoadOptions {
  /** How many cores to use. */
  readonly jobs?: number;
}

/** Shares the analysis of a stream between this thread and worker threads. */
export class Jobs {
  readonly #stop = new AbortController();
  #starting: Promise<void> | undefined;
  #pool: Acronyms | undefined;
  #hasFailed = false;
  #sent = 0;
  #turn: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly local: Acronyms,
    private readonly workers: number,
    private readonly options: LoadOptions,
  ) {}

  static async load({
    jobs = Math.min(availableParallelism(), MOST_DEFAULT_JOBS),
    ...given
  }: JobOptions): Promise<Jobs> {
    const { load, readDictionaries } = await import("@sdu/acronyms");
    // Read once, since a dictionary can be a pipe.
    const options = {
      ...given,
      dictionary: await readDictionaries([given.dictionary ?? []].flat(), given),
    };
    // Another model's time goes into its network, which has threads of its own and is too large to copy.
    const workers = options.model === undefined && options.device !== "cuda" ? jobs - 1 : 0;
    return new Jobs(await load({ ...options, threads: jobs - workers }), workers, options);
  }

  /** Starts the workers, once the input is known to have this many bytes, if they are worth it. */
  expect(bytes: number): void {
    if (this.workers === 0 || this.#starting || this.#stop.signal.aborted || bytes < WORTH_WORKERS)
      return;
    this.#starting = import("@sdu/acronyms")
      .then(({ load }) => load({ ...this.options, workers: this.workers }))
      .then((pool) => {
        this.#pool = pool;
      })
      // Without them, this thread does all the work, and gives the same results.
      .catch(() => {});
  }

  /** Each batch of documents with its analyses, in order. */
  analyze(
    batches: AsyncIterator<Document[]>,
    given: AnalyzeOptions,
  ): AsyncGenerator<{ documents: Document[]; analyses: Analysis[] }> {
    const options = {
      only: given.only,
      minConfidence: given.minConfidence,
      signal: this.#stop.signal,
    };
    const work = async (
      documents: Document[],
    ): Promise<{ documents: Document[]; analyses: Analysis[] }> => {
      return { documents, analyses: await this.#run(documents, options) };
    };
    const size = CHARACTERS_IN_A_BATCH[this.options.device === "cuda" ? "cuda" : "cpu"];
    return inOrder(gather(batches, size), work, 2 + 2 * BATCHES_AHEAD * this.workers);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await Promise.all([this.#starting, this.#turn]);
    await Promise.all([this.local.close(), this.#pool?.close()]);
  }

  /** A batch goes to the workers if they have room when its turn comes, and is otherwise analysed here. */
  #run(documents: Document[], options: AnalyzeOptions): Promise<Analysis[]> {
    return new Promise((resolve, reject) => {
      this.#turn = this.#turn.then(() => {
        if (!this.#pool || this.#hasFailed || this.#sent >= BATCHES_AHEAD * this.workers)
          return this.local.analyzeAll(documents, options).then(resolve, reject);
        this.#sent++;
        this.#pool
          .analyzeAll(documents, options)
          .finally(() => this.#sent--)
          .then(resolve, () => {
            // If a worker has died, this thread does its work. A fault of the input fails here again.
            this.#hasFailed = true;
            resolve(this.#run(documents, options));
          });
      });
    });
  }
}

import { type MarkedText, slices } from "@sdu/text";
import type { Analysis } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import type { Settings } from "./load-analyzer.js";
import { checkOptions, complete, type LocalAnalyzer } from "./local-analyzer.js";
import { TASK_SIZE, WorkerPool } from "./worker-pool.js";

/** The workers start when this many characters have come, in more than one text. */
const WORTH_WORKERS = 100_000;
/** The tasks that a worker is given in advance, for it must not run dry while this thread is busy. */
const TASKS_AHEAD = 3;

/** Shares the work between the calling thread and some worker threads. */
export class SharedAnalyzer implements Analyzer {
  #pool: WorkerPool | undefined;
  #state: "starting" | "ready" | "failed" = "starting";
  #texts = 0;
  #characters = 0;
  /** The end of the work that waits for this thread. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly local: LocalAnalyzer,
    private readonly workers: number,
    private readonly settings: Settings,
  ) {}

  async analyzeAll(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]> {
    checkOptions(options);
    this.#texts += texts.length;
    for (const text of texts) this.#characters += TASK_SIZE.sizeOf(text);
    if (!this.#pool && this.#texts > 1 && this.#characters >= WORTH_WORKERS) this.#start();
    const parts = await Promise.all(
      [...slices(texts, TASK_SIZE)].map((part) => this.#run(part, options)),
    );
    return parts.flat();
  }

  async close(): Promise<void> {
    await this.#turn;
    await Promise.all([this.local.close(), this.#pool?.close()]);
  }

  #start(): void {
    this.#pool = new WorkerPool(this.workers, this.settings);
    this.#pool.ready.then(
      () => {
        this.#state = "ready";
      },
      () => {
        this.#state = "failed";
      },
    );
  }

  async #run(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]> {
    const turn = this.#turn.then(() => this.#share(texts, options));
    this.#turn = turn.catch(() => {});
    const { analyses } = await turn;
    try {
      return await analyses;
    } catch {
      options.signal?.throwIfAborted();
      // This thread does a failed worker's work. A fault of the input fails here again.
      this.#state = "failed";
      return this.local.analyzeAll(texts, options);
    }
  }

  /** Does this thread's part of a task. The rest of it, which is a worker's, is still at work in the result. */
  async #share(
    texts: readonly MarkedText[],
    options: AnalyzeOptions,
  ): Promise<{ analyses: Analysis[] | Promise<Analysis[]> }> {
    const pool = this.#state === "failed" ? undefined : this.#pool;
    // Tagging and retrieval take about as long. If two threads have one each, neither compiles the
    // other's code or fills its caches, which is a quarter of a run of some thousand texts.
    if (pool && this.workers === 1 && !options.only) {
      return { analyses: complete(await this.local.draft(texts, options), pool, options) };
    }
    const hasRoom = pool && this.#state === "ready" && pool.load < TASKS_AHEAD;
    return {
      analyses: hasRoom
        ? pool.analyzeAll(texts, options)
        : await this.local.analyzeAll(texts, options),
    };
  }
}

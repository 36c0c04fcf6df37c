import { setMaxListeners } from "node:events";
import type { DisambiguateOptions } from "@sdu/disambiguator";
import { disableTelemetry } from "@sdu/runtime";
import { type MarkedText, slices } from "@sdu/text";
import type { Analysis, Mention } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import type { Settings } from "./load-analyzer.js";
import type { Task } from "./messages.js";
import type { Question, Retriever } from "./retriever.js";
import { WorkerThread } from "./worker-thread.js";

/** How much text goes to a thread at a time. */
export const TASK_SIZE = {
  limit: 200_000,
  sizeOf: ({ text }: MarkedText): number => text.length + 100,
};

/** Analyses texts on worker threads, each with its own copy of the models. */
export class WorkerPool implements Analyzer, Retriever {
  /** Settles when all have loaded their models. */
  readonly ready: Promise<unknown>;
  readonly #threads: readonly WorkerThread[];

  constructor(count: number, settings: Settings) {
    disableTelemetry();
    this.#threads = Array.from(
      { length: count },
      () => new WorkerThread({ ...settings, threads: settings.threads ?? 1 }),
    );
    this.ready = Promise.all(this.#threads.map(({ ready }) => ready));
  }

  /** How many tasks the idlest thread has yet to answer. */
  get load(): number {
    return this.#idlest().load;
  }

  async analyzeAll(
    texts: readonly MarkedText[],
    { only, minConfidence, signal }: AnalyzeOptions,
  ): Promise<Analysis[]> {
    signal?.throwIfAborted();
    const parts = [...slices(texts, TASK_SIZE)];
    const results: Analysis[][] = [];
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < parts.length) {
        const at = next++;
        const own = parts[at]!.map(({ text, definitions }) => ({ text, definitions }));
        results[at] = await this.#run(
          { kind: "analyze", texts: own, options: { only, minConfidence } },
          signal,
        );
      }
    };
    // Two tasks for each thread, so that it never waits for this one. Other calls get their turns between them.
    await Promise.all(
      Array.from({ length: Math.min(parts.length, 2 * this.#threads.length) }, work),
    );
    return results.flat();
  }

  retrieve(
    questions: readonly Question[],
    { minConfidence, signal }: DisambiguateOptions,
  ): Promise<Mention[][]> {
    return this.#run({ kind: "retrieve", questions, options: { minConfidence } }, signal);
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #idlest(): WorkerThread {
    return this.#threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
  }

  #run<Result>(task: Task, signal: AbortSignal | undefined): Promise<Result> {
    // Each task listens to the signal, and Node warns of over ten listeners.
    if (signal) setMaxListeners(0, signal);
    return this.#idlest().run(task, signal);
  }
}

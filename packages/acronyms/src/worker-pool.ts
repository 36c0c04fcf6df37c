import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { disableTelemetry } from "@sdu/runtime";
import { type MarkedText, slices } from "@sdu/text";
import type { Analysis } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import type { Settings } from "./load-analyzer.js";
import { type Reply, type Request, receiveError } from "./messages.js";

const TASK = { limit: 100_000, sizeOf: ({ text }: MarkedText): number => text.length + 100 };

/** A worker thread, and its requests that have no reply yet. */
class Thread {
  readonly ready: Promise<unknown>;
  readonly #worker: Worker;
  readonly #waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(error: unknown): void }
  >();
  #lastId = 0;
  #failure: Error | undefined;

  constructor(settings: Settings) {
    // The options of this process, such as `--input-type`, may not suit a file.
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: settings,
      execArgv: [],
    });
    this.ready = this.#expect(0);
    this.#worker.on("message", (reply: Reply) => {
      const waiter = this.#waiting.get(reply.id);
      this.#waiting.delete(reply.id);
      // An idle thread does not keep the process alive.
      if (this.#waiting.size === 0) this.#worker.unref();
      if ("error" in reply) waiter?.reject(receiveError(reply.error));
      else waiter?.resolve(JSON.parse(reply.json));
    });
    const fail = (error: Error): void => {
      this.#failure ??= error;
      for (const { reject } of this.#waiting.values()) reject(this.#failure);
      this.#waiting.clear();
    };
    this.#worker.on("error", fail).on("exit", () => fail(new Error("A worker thread ended.")));
  }

  get load(): number {
    return this.#failure ? Infinity : this.#waiting.size;
  }

  async analyze(
    texts: readonly MarkedText[],
    { only, minConfidence, signal }: AnalyzeOptions,
  ): Promise<Analysis[]> {
    if (this.#failure) throw this.#failure;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    this.#send({
      kind: "analyze",
      id,
      texts: texts.map(({ text, definitions }) => ({ text, definitions })),
      options: { only, minConfidence },
    });
    const abort = (): void => {
      this.#send({ kind: "abort", id });
      this.#waiting.get(id)?.reject(signal!.reason);
    };
    signal?.addEventListener("abort", abort);
    return this.#expect(id).finally(() => signal?.removeEventListener("abort", abort)) as Promise<
      Analysis[]
    >;
  }

  async close(): Promise<void> {
    if (this.#failure) return;
    const ended = once(this.#worker, "exit");
    // This is never answered, and so keeps the process alive until the thread has ended.
    this.#expect(-1).catch(() => {});
    this.#send({ kind: "close" });
    await ended;
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  #expect(id: number): Promise<unknown> {
    this.#worker.ref();
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }
}

/** Analyses texts on worker threads, each with its own copy of the models. */
export class WorkerPool implements Analyzer {
  private constructor(private readonly threads: readonly Thread[]) {}

  static async start(count: number, settings: Settings): Promise<WorkerPool> {
    disableTelemetry();
    const own = { ...settings, threads: settings.threads ?? 1 };
    const pool = new WorkerPool(Array.from({ length: count }, () => new Thread(own)));
    try {
      await Promise.all(pool.threads.map(({ ready }) => ready));
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  async analyzeAll(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]> {
    options.signal?.throwIfAborted();
    const tasks = [...slices(texts, TASK)];
    const results: Analysis[][] = [];
    // A signal of its own, since a shared one warns when it has over ten listeners.
    const signal = options.signal && AbortSignal.any([options.signal]);
    if (signal) setMaxListeners(0, signal);
    let next = 0;
    const work = async (): Promise<void> => {
      while (next < tasks.length) {
        const at = next++;
        const idlest = this.threads.reduce((best, thread) =>
          thread.load < best.load ? thread : best,
        );
        results[at] = await idlest.analyze(tasks[at]!, { ...options, signal });
      }
    };
    // Two tasks for each thread, so that it never waits for this one. Other calls get their turns between them.
    await Promise.all(
      Array.from({ length: Math.min(tasks.length, 2 * this.threads.length) }, work),
    );
    return results.flat();
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}

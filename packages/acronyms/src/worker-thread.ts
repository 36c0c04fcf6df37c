import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Settings } from "./load-analyzer.js";
import { type Reply, type Request, receiveError, type Task } from "./messages.js";

/** A worker thread, and its requests that have no reply yet. */
export class WorkerThread {
  /** Settles when it has loaded its models. Tasks may be sent sooner. */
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

  /** How many tasks it has yet to answer. */
  get load(): number {
    return this.#failure ? Infinity : this.#waiting.size;
  }

  async run<Result>(task: Task, signal: AbortSignal | undefined): Promise<Result> {
    if (this.#failure) throw this.#failure;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    this.#send({ id, ...task });
    const abort = (): void => {
      this.#send({ kind: "abort", id });
      this.#waiting.get(id)?.reject(signal!.reason);
    };
    signal?.addEventListener("abort", abort);
    return this.#expect(id).finally(() =>
      signal?.removeEventListener("abort", abort),
    ) as Promise<Result>;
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

// The entry of a worker thread. `WorkerThread` starts it.
import { parentPort, workerData } from "node:worker_threads";
import { SduError } from "@sdu/text";
import { loadAnalyzer } from "./load-analyzer.js";
import { type Reply, type Request, sendError, type Task } from "./messages.js";

const port = parentPort!;
const loading = loadAnalyzer(workerData);
const aborts = new Map<number, AbortController>();
/** Requests are served one at a time, in order. */
let queue: Promise<void> = reply(
  0,
  loading.then(() => null),
);

function toJson(result: unknown): string {
  try {
    return JSON.stringify(result);
  } catch (cause) {
    throw new SduError("INPUT_TOO_LARGE", "An analysis is too large for a worker thread to send.", {
      remedy: "Split the text, or load the models without workers.",
      cause,
    });
  }
}

async function reply(id: number, result: Promise<unknown>): Promise<void> {
  try {
    port.postMessage({ id, json: toJson(await result) } satisfies Reply);
  } catch (error) {
    port.postMessage({ id, error: sendError(error) } satisfies Reply);
  } finally {
    aborts.delete(id);
  }
}

async function perform(task: Task, signal: AbortSignal): Promise<unknown> {
  const analyzer = await loading;
  const options = { ...task.options, signal };
  return task.kind === "analyze"
    ? analyzer.analyzeAll(task.texts, options)
    : analyzer.retrieve(task.questions, options);
}

port.on("message", (request: Request) => {
  if (request.kind === "abort") aborts.get(request.id)?.abort();
  else if (request.kind !== "close") {
    const { signal } = aborts.set(request.id, new AbortController()).get(request.id)!;
    queue = queue.then(() => reply(request.id, perform(request, signal)));
  } else {
    // Ending a thread while onnxruntime runs in it would abort the process, so it ends itself, when idle.
    queue = queue
      .then(() =>
        loading.then(
          (analyzer) => analyzer.close(),
          () => {},
        ),
      )
      .finally(() => port.close());
  }
});

import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Worker } from "node:worker_threads";

/**
 * A lock is held by touching it each second, and that of a killed writer lapses after three. A thread
 * of its own does the touching, so that a busy event loop does not look like a killed writer.
 */
const HOLDER = `
  const { parentPort, workerData: { library, folder, lockfilePath } } = require("node:worker_threads");
  const options = { lockfilePath, stale: 3000, update: 1000, onCompromised() {} };
  let release;
  let wanted = true;
  async function acquire() {
    while (wanted && !release) {
      release = await require(library).lock(folder, options).catch(async (error) => {
        if (error.code !== "ELOCKED") throw error;
        await require("node:timers/promises").setTimeout(50);
      });
    }
  }
  const acquired = acquire().then(
    () => parentPort.postMessage(undefined),
    (error) => parentPort.postMessage(error),
  );
  parentPort.once("message", async () => {
    wanted = false;
    await acquired;
    await release?.().catch(() => {});
  });
`;

/** Runs `work` when no other process or thread holds the folder's lock. */
export async function withFolderLock<Result>(
  folder: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const library = createRequire(import.meta.url).resolve("proper-lockfile");
  const workerData = { library, folder, lockfilePath: join(folder, "index.lock") };
  const holder = new Worker(HOLDER, { eval: true, workerData, execArgv: [] });
  const exited = new Promise((resolve) => holder.once("exit", resolve));
  try {
    const [failure] = await once(holder, "message", { signal });
    if (failure) throw failure;
    return await work();
  } finally {
    holder.postMessage("release");
    await exited;
  }
}

import { constants } from "node:os";
import { printable } from "./printable.js";
import { clearProgress } from "./progress.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Does some work. A signal during it is reported with `consequence`, and then ends the process. */
export async function interruptible<T>(consequence: string, work: () => Promise<T>): Promise<T> {
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, die);
  };
  const die = (signal: NodeJS.Signals): void => {
    const code = 128 + constants.signals[signal];
    // `process.exit` aborts if a worker is inside onnxruntime, so the exit listeners, which remove
    // unfinished files, are run by hand. Dying of the signal also stops a shell's loop.
    process.emit("exit", code);
    clearProgress();
    process.stderr.write(`sdu: Interrupted. ${printable(consequence)}\n`);
    stopListening();
    process.kill(process.pid, signal);
    // The first process of a container is immune to its own signals.
    process.exit(code);
  };
  for (const signal of SIGNALS) process.on(signal, die);
  try {
    return await work();
  } finally {
    stopListening();
  }
}

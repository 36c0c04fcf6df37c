import { saveWhole } from "@sdu/runtime";
import { reasonOf, SduError } from "@sdu/text";
import { clearProgress } from "./progress.js";

type Chunks = AsyncIterable<string> | Iterable<string>;

/**
 * Writes results to stdout or, with `out`, to a file that is replaced only once they are complete.
 * If the reader of stdout goes away, it stops quietly.
 */
export async function writeOutput(chunks: Chunks, out?: string): Promise<void> {
  // Exiting, rather than dying of the signal, lets the unfinished file be removed.
  if (out !== undefined)
    process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  try {
    await (out === undefined ? print(chunks) : saveWhole(chunks, out));
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (code === "EPIPE") return;
    if (syscall === undefined) throw cause;
    const reason = reasonOf(cause).split(",")[0];
    throw new SduError("UNWRITABLE_OUTPUT", `${out ?? "stdout"}: cannot write (${reason}).`, {
      remedy: "Check the path, its permissions, and that the disk has room.",
      cause,
    });
  }
}

async function print(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) {
    if (process.stdout.isTTY) clearProgress();
    await new Promise<void>((resolve, reject) => {
      process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
    });
  }
}

import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { SduError } from "@sdu/text";
import { interruptible } from "./interruption.js";
import { clearProgress } from "./progress.js";

type Chunks = AsyncIterable<string> | Iterable<string>;

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

/**
 * Writes results to stdout or, with `out`, to a file that is replaced only once they are complete.
 * If the reader of a pipe goes away, it stops quietly. A signal is reported, and ends the process.
 */
export async function writeOutput(chunks: Chunks, out = "-"): Promise<void> {
  if (/^postgres(?:ql)?:\/\//i.test(out)) {
    throw new SduError("INVALID_ARGUMENT", "Results cannot be written to a database.", {
      remedy: "Give a file. Only the index of sdu learn can be in PostgreSQL.",
    });
  }
  // What the source throws can look like a failed write: a database's socket gives EPIPE too.
  let sourceError: unknown;
  async function* source(): AsyncGenerator<string> {
    try {
      for await (const chunk of chunks) {
        yield chunk;
        // Signals are heard only when the event loop turns, which a write need not make it do.
        await setImmediate();
      }
    } catch (error) {
      sourceError = error;
      throw error;
    }
  }
  try {
    await (out === "-"
      ? interruptible("The output is incomplete.", () => print(source()))
      : interruptible(`${out} was not written.`, () => save(source(), out)));
  } catch (cause) {
    const { code = "", errno } = cause as NodeJS.ErrnoException;
    if (cause === sourceError || errno === undefined) throw cause;
    if (code === "EPIPE") return;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? code;
    const place = out === "-" ? "stdout" : out;
    throw new SduError("UNWRITABLE_OUTPUT", `${place}: cannot write (${reason}).`, {
      remedy: NO_ROOM.includes(code)
        ? "Make room, or write somewhere else."
        : "Check the path and its permissions.",
      cause,
    });
  }
}

async function save(chunks: Chunks, path: string): Promise<void> {
  const { saveWhole } = await import("@sdu/runtime");
  await saveWhole(chunks, path);
}

async function print(chunks: Chunks): Promise<void> {
  const { stdout } = process;
  const { fd } = stdout;
  // On a file, `stdout.write` reports success when the disk took only a part of the chunk.
  // Not `fstatSync`: after one on a pipe, Node 20's `require` stops resolving symbolic links.
  const isFile = !(stdout instanceof Socket);
  for await (const chunk of chunks) {
    if (stdout.isTTY) clearProgress();
    if (isFile) writeFileSync(fd, chunk);
    else
      await new Promise<void>((resolve, reject) => {
        stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
      });
  }
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { appendFile, readFile, stat, truncate } from "node:fs/promises";
import { readRecords } from "@sdu/documents";
import { saveWhole } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { fileError } from "./file-error.js";

/** The records of one page, and where to go on after it. */
export interface Page<Item, Cursor> {
  readonly items: readonly Item[];
  readonly next: Cursor;
}

export interface Job<Item, Cursor> {
  /** The JSON Lines file to write. Progress is kept beside it, in `FILE.state.json`. */
  readonly out: string;
  /** What is being collected. A file is resumed only by a job with the same description. */
  readonly description: unknown;
  readonly start: Cursor;
  readonly pages: (from: Cursor) => AsyncIterable<Page<Item, Cursor>>;
  /** Items with the same key are written once. */
  readonly keyOf: (item: Item) => string;
  /** Takes the number of records in the file, after each page. */
  readonly onProgress?: (records: number) => void;
}

interface State<Cursor> {
  readonly job: string;
  /** The length of the file when `next` was reached. Whatever follows was cut short, and is redone. */
  readonly bytes: number;
  readonly next: Cursor;
}

/** Runs a job, or the rest of one that was killed, and returns the number of records in its file. */
export async function runJob<Item, Cursor>(job: Job<Item, Cursor>): Promise<number> {
  const { out, keyOf } = job;
  try {
    let state = await resume(job);
    const seen = new Set<string>();
    for await (const { fields } of readRecords(out)) seen.add(keyOf(fields as Item));
    for await (const { items, next } of job.pages(state.next)) {
      const fresh = items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
      const lines = fresh.map((item) => `${JSON.stringify(item)}\n`).join("");
      await appendFile(out, lines, { flush: true });
      state = { ...state, bytes: state.bytes + Buffer.byteLength(lines), next };
      await saveWhole([JSON.stringify(state)], `${out}.state.json`);
      job.onProgress?.(seen.size);
    }
    return seen.size;
  } catch (cause) {
    throw fileError(out, cause);
  }
}

async function resume<Item, Cursor>({
  out,
  description,
  start,
}: Job<Item, Cursor>): Promise<State<Cursor>> {
  const job = createHash("sha256").update(JSON.stringify(description)).digest("hex");
  const size = existsSync(out) ? (await stat(out)).size : 0;
  const saved: State<Cursor> | undefined = await readFile(`${out}.state.json`, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  const continues = saved?.job === job && saved.bytes <= size;
  if (!continues && size > 0) {
    throw new SduError(
      "UNWRITABLE_OUTPUT",
      `${out} holds something other than an earlier run of this command.`,
      {
        remedy: "Give the same arguments as before to resume it, or write to another file.",
      },
    );
  }
  const state = continues ? saved : { job, bytes: 0, next: start };
  await saveWhole([JSON.stringify(state)], `${out}.state.json`);
  await appendFile(out, "");
  await truncate(out, state.bytes);
  return state;
}

import { realpath } from "node:fs/promises";
import { type IndexWriter, openIndexWriter } from "@sdu/disambiguator";
import type { Input, ReadOptions } from "@sdu/documents";
import { loadTagger, type Tagger } from "@sdu/tagger";
import { SduError } from "@sdu/text";
import { retrievalModel } from "../load-analyzer.js";
import {
  type Identified,
  identify,
  type LearnDocument,
  type LearnInput,
  readIdentified,
} from "./inputs.js";
import { Ledger } from "./ledger.js";
import { isDeletedOrigin, sortLeftovers } from "./leftovers.js";

export interface LearnOptions extends ReadOptions {
  /** The index: a folder or a `postgres://` URL. It is made if it is absent. */
  readonly out: string;
  /** As for `load`. The index can be used only with the same encoder. */
  readonly model?: string;
  /** Forgets the deleted files that were under the given paths, which may be deleted themselves. */
  readonly prune?: boolean;
  /** Takes the number of documents read so far. */
  readonly onDocument?: (count: number) => void;
  /** What was saved before the abort stays. */
  readonly signal?: AbortSignal;
}

/** What a run of `learn` did, in documents. */
export interface LearnResult {
  readonly added: number;
  readonly replaced: number;
  readonly unchanged: number;
  readonly removed: number;
  /** In the added and replaced documents: one for each meaning that each defines. */
  readonly examples: number;
  /** The deleted files under the given paths that the index still holds. */
  readonly missing: readonly string[];
}

type Changed = Identified & { readonly name: string };

const LEAST_MS_BETWEEN_SAVES = 1000;
/** A folder is rewritten whole, so saves get rarer as it grows. */
const WORK_PER_SAVE = 15;

/**
 * Learns the meanings that documents define into an index, which `load({ index })` reads. It adds new
 * documents, replaces changed ones and skips the others, and it saves as it goes. A string is a path.
 */
export async function learn(
  inputs: LearnInput | Iterable<LearnInput> | AsyncIterable<LearnInput>,
  options: LearnOptions,
): Promise<LearnResult> {
  if (options?.out === undefined) {
    throw new SduError("INVALID_ARGUMENT", "There is no index to learn into.", {
      remedy: "Give the option out: a folder, or a postgres:// URL.",
    });
  }
  const { out, model, prune, signal } = options;
  const writer = await openIndexWriter(out, { model: retrievalModel(model), signal });
  let tagger: Tagger | undefined;
  try {
    const folder = await realpath(out).catch(() => undefined);
    const ledger = new Ledger(await writer.versions(), folder);
    const [paths, damaged] = [[] as string[], new Set<string>()];
    const counts = { added: 0, replaced: 0, unchanged: 0 };

    async function* documents(): AsyncGenerator<Identified> {
      const unread: Input[] = [];
      for await (const input of isMany(inputs) ? inputs : [inputs]) {
        if (typeof input === "string") {
          paths.push(input);
          if (!(prune && (await isDeletedOrigin(input, ledger.unmet())))) unread.push(input);
        } else if (input && "bytes" in Object(input)) unread.push(input as Input);
        else yield identify(input as LearnDocument);
      }
      yield* readIdentified(unread, { ...options, onDamaged: (file) => damaged.add(file) });
    }
    async function* changed(): AsyncGenerator<Changed> {
      for await (const identified of documents()) {
        signal?.throwIfAborted();
        const entry = ledger.enter(identified);
        if (!entry) continue;
        counts[entry.change]++;
        options.onDocument?.(counts.added + counts.replaced + counts.unchanged);
        if (entry.change !== "unchanged") yield { ...identified, name: entry.name };
      }
    }

    tagger = await loadTagger({ model });
    const examples = await writeExamples(changed(), { writer, tagger, signal });
    const { stale, missing } = await sortLeftovers(ledger.unmet(), { ...options, paths, damaged });
    await writer.remove(stale);
    return { ...counts, removed: stale.length, examples, missing };
  } finally {
    await Promise.all([writer.close(), tagger?.close()]);
  }
}

function isMany(inputs: unknown): inputs is Iterable<unknown> | AsyncIterable<unknown> {
  const isObject = typeof inputs === "object" && inputs !== null;
  return isObject && (Symbol.iterator in inputs || Symbol.asyncIterator in inputs);
}

/** Mines and saves the documents, and returns how many examples they gave. */
async function writeExamples(
  documents: AsyncIterable<Changed>,
  { writer, tagger, signal }: { writer: IndexWriter; tagger: Tagger; signal?: AbortSignal },
): Promise<number> {
  const { mineDefinitions, senseExamples } = await import("@sdu/aux-data/mining");
  // Mining keeps the order of the documents, and works a batch ahead.
  const waiting: Changed[] = [];
  async function* corpus(): AsyncGenerator<LearnDocument> {
    for await (const entry of documents) {
      waiting.push(entry);
      yield entry.document;
    }
  }
  let [examples, due] = [0, performance.now() + LEAST_MS_BETWEEN_SAVES];
  for await (const mined of mineDefinitions(corpus(), { tagger, signal })) {
    examples += await writer.put(waiting.shift()!, senseExamples(mined));
    const started = performance.now();
    if (started < due) continue;
    await writer.save();
    const now = performance.now();
    due = now + Math.max(LEAST_MS_BETWEEN_SAVES, WORK_PER_SAVE * (now - started));
  }
  await writer.save();
  return examples;
}

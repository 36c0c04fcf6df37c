import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Encoder, loadEncoder } from "@sdu/encoders";
import {
  cacheFolder,
  type DeviceOptions,
  type HubOptions,
  openSession,
  rankOptions,
  readModelMeta,
} from "@sdu/runtime";
import { type FolderMeta, SduError } from "@sdu/text";
import type { Example, ExampleQuery } from "./example.js";
import { describeCandidates, type Summary, summarize } from "./example-features.js";
import { ExampleIndex } from "./example-index.js";
import { type ExampleAnswer, withEvidence } from "./rules.js";
import { WordEvidence } from "./word-evidence.js";

/** An encoder, and how much of the examples it can afford. */
export interface EncoderSpec {
  /** A Hugging Face id, or a folder. In a `meta.json`, a folder starts with a dot and is relative to it. */
  readonly model: string;
  readonly revision?: string;
  readonly maxPieces?: number;
  /** For each kind of example that is listed, the most of one meaning. */
  readonly most?: Readonly<Record<string, number>>;
}

/** The `meta.json` of an example ranker's folder. */
export interface ExampleRankerMeta extends FolderMeta {
  readonly encoders: readonly EncoderSpec[];
}

export const EXAMPLE_RANKER_FORMAT: FolderMeta = { kind: "example-ranker", format: 1 };

export interface ExampleRankerOptions extends DeviceOptions, Omit<HubOptions, "revision"> {
  readonly examples: readonly Example[];
  /** The expansions that each acronym can have. */
  readonly candidates: ReadonlyMap<string, readonly string[]>;
  /** Told how far the embedding is, when an index is not in the cache. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Chooses among an acronym's candidates by weighing several encoders' nearest examples, and shared words. */
export interface ExampleRanker {
  /** An answer for each query. Throws for an acronym that has no candidates. */
  choose(
    queries: readonly ExampleQuery[],
    options?: { signal?: AbortSignal },
  ): Promise<(ExampleAnswer & { readonly confidence: number })[]>;
  close(): Promise<void>;
}

/** The index of one encoder over its share of the examples. It is built once, and then cached. */
export async function indexExamples(
  spec: EncoderSpec,
  options: Omit<ExampleRankerOptions, "candidates">,
): Promise<ExampleIndex> {
  const encoder = await loadEncoder(spec.model, { ...options, ...spec });
  return cachedIndex(encoder, spec, options).catch(async (error) => {
    await encoder.close();
    throw error;
  });
}

async function cachedIndex(
  encoder: Encoder,
  spec: EncoderSpec,
  options: Omit<ExampleRankerOptions, "candidates">,
): Promise<ExampleIndex> {
  const counts = new Map<string, number>();
  const examples = options.examples.filter(({ shortForm, expansion, kind = "" }) => {
    const key = `${shortForm}\n${expansion}\n${kind}`;
    return counts.set(key, (counts.get(key) ?? 0) + 1).get(key)! <= (spec.most?.[kind] ?? Infinity);
  });
  const hash = createHash("sha256").update(encoder.id);
  for (const example of examples) hash.update(JSON.stringify(example));
  const folder = join(
    options.cacheDir ?? cacheFolder(),
    "examples",
    hash.digest("hex").slice(0, 16),
  );
  // A save that was killed can leave meta.json alone.
  if (existsSync(join(folder, "index.bin"))) return ExampleIndex.load(folder, { encoder });
  const onProgress = (done: number): void => options.onProgress?.(done, examples.length);
  const index = await ExampleIndex.build(examples, { encoder, signal: options.signal, onProgress });
  await index.save(folder);
  return index;
}

/** The candidates of each query. Throws for an acronym that has none. */
function candidatesOf(
  queries: readonly ExampleQuery[],
  candidates: ExampleRankerOptions["candidates"],
): (readonly string[])[] {
  return queries.map(({ shortForm, id }) => {
    const own = candidates.get(shortForm);
    if (own?.length) return own;
    throw new SduError(
      "INVALID_INPUT",
      `The acronym ${shortForm}${id ? ` of ${id}` : ""} is not in the dictionary.`,
      {
        remedy: "Add it with its expansions, or check the acronym's position.",
      },
    );
  });
}

/** For each query, what one index says of each of its candidates. */
export async function summarizeAll(
  index: ExampleIndex,
  queries: readonly ExampleQuery[],
  options: Pick<ExampleRankerOptions, "candidates" | "signal">,
): Promise<Summary[][]> {
  const candidates = candidatesOf(queries, options.candidates);
  const summaries: Summary[][] = [];
  for await (const hits of index.search(queries, options))
    summaries.push(summarize(hits, candidates[summaries.length]!));
  return summaries;
}

/** Loads a ranker, such as `sciad/` of `@sdu/model-sdu21`, and indexes the examples with each of its encoders. */
export async function loadExampleRanker(
  folder: string,
  options: ExampleRankerOptions,
): Promise<ExampleRanker> {
  const { encoders } = await readModelMeta<ExampleRankerMeta>(folder, EXAMPLE_RANKER_FORMAT);
  const session = await openSession(folder, "model.onnx", { device: "cpu", threads: 1 });
  const indexes: ExampleIndex[] = [];
  const close = async (): Promise<void> => {
    await Promise.all([session.close(), ...indexes.map(({ encoder }) => encoder.close())]);
  };
  try {
    for (const spec of encoders) {
      const model = spec.model.startsWith(".") ? join(folder, spec.model) : spec.model;
      indexes.push(await indexExamples({ ...spec, model }, options));
    }
  } catch (error) {
    await close();
    throw error;
  }
  const words = new WordEvidence(options.examples);
  const trainingSize = options.examples.filter(({ kind }) => !kind).length;
  return {
    async choose(queries, { signal } = {}) {
      const candidates = candidatesOf(queries, options.candidates);
      const byEncoder: Summary[][][] = [];
      for (const index of indexes)
        byEncoder.push(
          await summarizeAll(index, queries, { candidates: options.candidates, signal }),
        );
      const features = queries.map((query, at) =>
        describeCandidates(query, candidates[at]!, {
          summaries: byEncoder.map((all) => all[at]!),
          words,
          trainingSize,
        }),
      );
      return (await rankOptions(session, features)).map((chances, at) => {
        const best = chances.indexOf(Math.max(...chances));
        // One of the candidates is always right, so the chance of none is shared among them.
        const confidence = chances[best]! / chances.reduce((sum, chance) => sum + chance, 0);
        return {
          ...withEvidence(candidates[at]![best]!, byEncoder[0]![at]![best]!.nearest),
          confidence,
        };
      });
    },
    close,
  };
}

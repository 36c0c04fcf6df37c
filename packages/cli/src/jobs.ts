import { availableParallelism } from "node:os";
import type { Acronyms, Analysis, AnalyzeOptions, LoadOptions } from "@sdu/acronyms";
import type { Document } from "@sdu/documents";
import { gather } from "./gather.js";
import { inOrder } from "./in-order.js";
import { resolveModel } from "./models.js";

/** Beyond this, reading and writing on one thread cannot keep more busy. */
const DEFAULT_JOBS = Math.min(availableParallelism(), 8);
/** The batches at work for each job, so that no thread waits for another. */
const BATCHES_AHEAD = 4;
/** A batch of this many documents is taken for the start of a long run. */
const MANY = 20;
const CHARACTERS_IN_A_BATCH = { cpu: 100_000, cuda: 2_000_000 };

/** Loads the models so that they use `--jobs` cores. */
export async function loadForJobs({
  jobs = DEFAULT_JOBS,
  ...flags
}: LoadOptions): Promise<Acronyms> {
  const { load } = await import("@sdu/acronyms");
  const { model = "en", device } = flags;
  if (model === "en" && device !== "cuda")
    return load({ ...flags, model: undefined, jobs, threads: 1 });
  // Another model's time goes into its network, which has threads of its own and is too large to copy.
  return load({ ...flags, model: await resolveModel(model), threads: jobs });
}

/** Each batch of a stream of documents with its analyses, in order, with several at work at once. */
export async function* analyzeStream(
  acronyms: Acronyms,
  batches: AsyncIterator<Document[]>,
  { only, minConfidence, device, jobs = DEFAULT_JOBS }: LoadOptions & AnalyzeOptions,
): AsyncGenerator<{ documents: Document[]; analyses: Analysis[] }> {
  const stop = new AbortController();
  const options = { only, minConfidence, signal: stop.signal };
  let isTuned = false;
  const analyze = async (
    documents: Document[],
  ): Promise<{ documents: Document[]; analyses: Analysis[] }> => {
    if (!isTuned && documents.length >= MANY) {
      isTuned = true;
      (await import("./v8-tuning.js")).tuneForLongRun();
    }
    return { documents, analyses: await acronyms.analyzeAll(documents, options) };
  };
  const size = CHARACTERS_IN_A_BATCH[device === "cuda" ? "cuda" : "cpu"];
  try {
    yield* inOrder(gather(batches, size), analyze, jobs > 1 ? BATCHES_AHEAD * jobs : 1);
  } finally {
    stop.abort();
  }
}

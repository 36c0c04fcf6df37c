import type { AnalyzeOptions, LoadOptions } from "@sdu/acronyms";
import type { ReadOptions } from "@sdu/documents";
import { type Command, Option } from "commander";
import { fraction, inputsOf } from "../arguments.js";
import {
  deviceFlag,
  dictionaryFlag,
  encodingFlag,
  fieldFlag,
  formatFlag,
  indexFlag,
  jobsFlag,
  modelFlag,
  outFlag,
} from "../flags.js";
import { analyzeStream, loadForJobs } from "../jobs.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";
import { FORMATS, type Format } from "../render/formats.js";
import { tooLong, tryRender } from "../render/too-long.js";

interface Flags
  extends LoadOptions,
    Pick<AnalyzeOptions, "only" | "minConfidence">,
    Pick<ReadOptions, "field" | "encoding"> {
  readonly format: Format;
  readonly includeText?: boolean;
  readonly out?: string;
}

/** Output is written once this many characters are ready, and at the end of each batch. */
const LONGEST_CHUNK = 2 ** 20;

/** Adds `sdu expand`. */
export function addExpand(program: Command, problems: Problems): void {
  program
    .command("expand")
    .description("explain the acronyms of documents")
    .argument("[path...]", "documents, or folders of them; default: stdin")
    .addOption(formatFlag("results", Object.keys(FORMATS)))
    .addOption(
      new Option("--only <what>", "skip acronyms that a document does not define").choices([
        "definitions",
      ]),
    )
    .addOption(dictionaryFlag())
    .addOption(indexFlag())
    .option("--no-default-index", "retrieve only from your own dictionaries and indexes")
    .option("--min-confidence <x>", "answer unknown below this confidence, from 0 to 1", fraction)
    .addOption(fieldFlag())
    .addOption(encodingFlag())
    .addOption(modelFlag())
    .addOption(deviceFlag())
    .addOption(jobsFlag())
    .option("--include-text", "add each document's text to the JSON formats")
    .addOption(outFlag())
    .action((paths: string[], flags: Flags) =>
      writeOutput(expand(paths, flags, problems), flags.out),
    );
}

async function* expand(
  paths: readonly string[],
  flags: Flags,
  problems: Problems,
): AsyncGenerator<string> {
  const inputs = inputsOf(paths);
  const [{ readDocumentBatches }, renderer, acronyms] = await Promise.all([
    import("@sdu/documents"),
    FORMATS[flags.format](),
    loadForJobs(flags),
  ]);
  const progress = new Progress();
  const batches = readDocumentBatches(inputs, {
    ...flags,
    onError: problems.onError,
    onProgress: progress.onRead,
  });
  let count = 0;
  try {
    for await (const { documents, analyses } of analyzeStream(acronyms, batches, flags)) {
      let chunk = "";
      for (const [index, document] of documents.entries()) {
        const { definitions, mentions, glossary } = analyses[index]!;
        const text = flags.includeText ? document.text : undefined;
        const result = { id: document.id, definitions, mentions, glossary, text };
        const pieces = tryRender(() => renderer.result(result, count, document));
        if (!pieces) {
          problems.onError(tooLong(document.id));
          continue;
        }
        count++;
        for (const piece of pieces) {
          chunk += piece;
          if (chunk.length < LONGEST_CHUNK) continue;
          yield chunk;
          chunk = "";
        }
      }
      yield chunk;
      progress.update(count);
    }
  } finally {
    progress.stop();
    await acronyms.close();
  }
  problems.checkSomeRead(count, flags.out);
  yield renderer.end?.(count) ?? "";
}

import type { AnalyzeOptions } from "@sdu/acronyms";
import type { ReadOptions } from "@sdu/documents";
import { SduError } from "@sdu/text";
import { type Command, Option } from "commander";
import { fraction, inputsOf, repeated } from "../arguments.js";
import { deviceFlag, jobsFlag } from "../flags.js";
import { type JobOptions, Jobs } from "../jobs.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";
import { FORMATS, type Format } from "../render/formats.js";

interface Flags
  extends JobOptions,
    Pick<AnalyzeOptions, "only" | "minConfidence">,
    Pick<ReadOptions, "field" | "encoding"> {
  readonly format: Format;
  readonly includeText?: boolean;
  readonly out?: string;
}

export function addExpand(program: Command, problems: Problems): void {
  program
    .command("expand")
    .description("explain the acronyms of documents")
    .argument("[path...]", "documents, or folders of them; default: stdin")
    .addOption(
      new Option("--format <format>", "how to print the results")
        .choices(Object.keys(FORMATS))
        .default("table"),
    )
    .addOption(
      new Option("--only <what>", "skip acronyms that a document does not define").choices([
        "definitions",
      ]),
    )
    .option("--dictionary <file>", "your own meanings, as CSV, TSV or JSON; repeatable", repeated)
    .option(
      "--index <place>",
      "a folder or postgres:// URL that sdu learn wrote; repeatable",
      repeated,
    )
    .option("--no-default-index", "retrieve only from your own dictionaries and indexes")
    .option("--min-confidence <x>", "answer unknown below this confidence, from 0 to 1", fraction)
    .option(
      "--field <name>",
      "the field of a JSON line or CSV row that holds its text (default: text, else abstract)",
    )
    .option("--encoding <name>", "the encoding of the input (default: utf-8)")
    .option("--model <name>", "en (default), sdu21, a folder or a Hugging Face id")
    .addOption(deviceFlag())
    .addOption(jobsFlag())
    .option("--include-text", "add each document's text to the JSON formats")
    .option("--out <file>", "write to this file instead of stdout")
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
  const [{ readDocumentBatches }, renderer, jobs] = await Promise.all([
    import("@sdu/documents"),
    FORMATS[flags.format](),
    Jobs.load({
      ...flags,
      model: flags.model === "en" ? undefined : flags.model && (await resolveModel(flags.model)),
    }),
  ]);
  const progress = new Progress();
  const batches = readDocumentBatches(inputs, {
    ...flags,
    onError: (error) => problems.report(error.message),
    onProgress(bytes, total) {
      progress.onRead(bytes, total);
      jobs.expect(total ?? bytes);
    },
  });
  let count = 0;
  try {
    for await (const { documents, analyses } of jobs.analyze(batches, flags)) {
      let chunk = "";
      for (const [index, document] of documents.entries()) {
        const { definitions, mentions, glossary } = analyses[index]!;
        const text = flags.includeText ? document.text : undefined;
        chunk += renderer.result(
          { id: document.id, definitions, mentions, glossary, text },
          count++,
          document,
        );
      }
      yield chunk;
      progress.update(count);
    }
  } finally {
    progress.stop();
    await jobs.close();
  }
  if (flags.out !== undefined && count === 0 && problems.count > 0) {
    throw new SduError("INVALID_INPUT", `No document was read, so ${flags.out} was not written.`, {
      remedy: "Mend the input, and run again.",
    });
  }
  yield renderer.end?.(count) ?? "";
}

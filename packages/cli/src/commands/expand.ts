import type { AnalyzeOptions, LoadOptions } from "@sdu/acronyms";
import type { ReadOptions } from "@sdu/documents";
import { SduError } from "@sdu/text";
import { type Command, Option } from "commander";
import { fraction, inputsOf, repeated } from "../arguments.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";
import { readyBatches } from "../ready-batches.js";
import { FORMATS, type Format } from "../render/formats.js";

interface Flags
  extends LoadOptions,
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
    .argument(
      "[path...]",
      "plain text or JSON Lines (gzip too), or folders of them; default: stdin",
    )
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
    .option("--min-confidence <x>", "answer unknown below this confidence, from 0 to 1", fraction)
    .option(
      "--field <name>",
      "the field of a JSON line that holds its text (default: text, else abstract)",
    )
    .option("--encoding <name>", "the encoding of the input (default: utf-8)")
    .option("--model <name>", "en (default), sdu21, a folder or a Hugging Face id")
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
  const [{ load }, { readDocuments }] = await Promise.all([
    import("@sdu/acronyms"),
    import("@sdu/documents"),
  ]);
  const acronyms = await load({
    ...flags,
    model: flags.model && (await resolveModel(flags.model)),
  });
  const renderer = await FORMATS[flags.format]();
  const progress = new Progress();
  const documents = readDocuments(inputs, {
    ...flags,
    onError: (error) => problems.report(error.message),
    onProgress: progress.onRead,
  });
  let count = 0;
  try {
    for await (const batch of readyBatches(documents)) {
      const analyses = await acronyms.analyzeAll(batch, flags);
      yield batch
        .map((document, index) => {
          const { id, text } = document;
          const result = { id, ...analyses[index]!, ...(flags.includeText && { text }) };
          return renderer.result(result, count++, document);
        })
        .join("");
      progress.update(count);
    }
  } finally {
    progress.stop();
    await acronyms.close();
  }
  if (flags.out !== undefined && count === 0 && problems.count > 0) {
    throw new SduError("INVALID_INPUT", `No document was read, so ${flags.out} was not written.`, {
      remedy: "Mend the input, and run again.",
    });
  }
  yield renderer.end?.(count) ?? "";
}

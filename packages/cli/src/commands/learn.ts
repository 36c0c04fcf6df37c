import type { LearnedMeaning, LearnOptions, LearnResult } from "@sdu/acronyms";
import type { Command } from "commander";
import { inputsOf } from "../arguments.js";
import { interruptible } from "../interruption.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import { printable } from "../printable.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";

interface Flags extends Pick<LearnOptions, "out" | "prune" | "field" | "encoding" | "model"> {
  readonly export?: string;
}

/** A cell of a spreadsheet has a limit, and a common meaning has thousands of documents. */
const MOST_SOURCES = 10;

export function addLearn(program: Command, problems: Problems): void {
  program
    .command("learn")
    .description("build an index of the acronyms that your documents define")
    .argument(
      "[path...]",
      "documents, or folders of them; - is stdin, the default without --export",
    )
    .requiredOption("--out <place>", "the index to make or update: a folder or a postgres:// URL")
    .option("--export <file>", "write the index's glossary as CSV; - is stdout")
    .option("--prune", "forget the deleted files that were under these paths")
    .option(
      "--field <name>",
      "the field of a JSON line or CSV row that holds its text (default: text, else abstract)",
    )
    .option("--encoding <name>", "the encoding of the input (default: utf-8)")
    .option("--model <name>", "en (default), sdu21, a folder or a Hugging Face id")
    .action(async (paths: string[], flags: Flags) => {
      if (paths.length > 0 || flags.export === undefined) {
        const result = await interruptible(
          "The index holds what was saved; run the command again for the rest.",
          () => learnFrom(paths, flags, problems),
        );
        process.stderr.write(summaryOf(result));
      }
      if (flags.export === undefined) return;
      const { readLearnedGlossary } = await import("@sdu/acronyms");
      const meanings = await readLearnedGlossary(flags.out);
      await writeOutput(glossaryCsv(meanings), flags.export);
      process.stderr.write(`Exported ${count(meanings.length, "meaning")}.\n`);
    });
}

async function learnFrom(
  paths: readonly string[],
  flags: Flags,
  problems: Problems,
): Promise<LearnResult> {
  const inputs = inputsOf(paths);
  const { learn } = await import("@sdu/acronyms");
  const progress = new Progress();
  try {
    return await learn(inputs, {
      ...flags,
      model: flags.model && (await resolveModel(flags.model)),
      onError: (error) => problems.report(error.message),
      onProgress: progress.onRead,
      onDocument: (count) => progress.update(count),
    });
  } finally {
    progress.stop();
  }
}

function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function summaryOf({ examples, missing, ...documents }: LearnResult): string {
  const changes = Object.entries(documents)
    .filter(([change, number]) => number > 0 || change === "added")
    .map(([change, number]) => `${number.toLocaleString("en")} ${change}`);
  const learned = `Learned ${count(examples, "definition")}. Documents: ${changes.join(", ")}.\n`;
  if (missing.length === 0) return learned;
  const files = `${count(missing.length, "deleted file")} (${printable(missing[0]!)}${missing.length > 1 ? ", …" : ""})`;
  return `${learned}The index still holds ${files}. Add --prune to forget what is deleted.\n`;
}

/** `description` is left for the user to fill in: a dictionary tells meanings apart by it. */
async function* glossaryCsv(meanings: readonly LearnedMeaning[]): AsyncGenerator<string> {
  const { csvRows } = await import("../render/csv-rows.js");
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  yield "\ufeffacronym,expansion,description,count,sources\n";
  yield csvRows(
    meanings.map(({ shortForm, expansion, sources }) => {
      const shown = sources.slice(0, MOST_SOURCES).concat(sources.length > MOST_SOURCES ? "…" : []);
      return [shortForm, expansion, "", sources.length, shown.join(" | ")];
    }),
  );
}

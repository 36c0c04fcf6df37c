import type { LearnOptions, LearnResult } from "@sdu/acronyms";
import type { Command } from "commander";
import { inputsOf } from "../arguments.js";
import { encodingFlag, fieldFlag, modelFlag } from "../flags.js";
import { interruptible } from "../interruption.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import { printable } from "../printable.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";

interface Flags extends Pick<LearnOptions, "out" | "prune" | "field" | "encoding" | "model"> {
  readonly export?: string;
}

/** Adds `sdu learn`. */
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
    .addOption(fieldFlag())
    .addOption(encodingFlag())
    .addOption(modelFlag())
    .action(async (paths: string[], flags: Flags) => {
      if (paths.length > 0 || flags.export === undefined) {
        const result = await interruptible(
          "The index holds what was saved; run the command again for the rest.",
          () => learnFrom(paths, flags, problems),
        );
        process.stderr.write(summaryOf(result));
      }
      if (flags.export === undefined) return;
      const [{ readLearnedGlossary }, { learnedCsv }] = await Promise.all([
        import("@sdu/acronyms"),
        import("../render/learned-csv.js"),
      ]);
      const meanings = await readLearnedGlossary(flags.out);
      await writeOutput([learnedCsv(meanings)], flags.export);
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
      onError: problems.onError,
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

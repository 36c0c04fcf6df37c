import type { LintOptions, LoadOptions, LocatedFinding } from "@sdu/acronyms";
import type { ReadOptions } from "@sdu/documents";
import type { Rule } from "@sdu/lint";
import { SduError } from "@sdu/text";
import { type Command, Option } from "commander";
import { inputsOf, repeated } from "../arguments.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";
import { readyBatches } from "../ready-batches.js";

type Writer = (findings: AsyncIterable<LocatedFinding>, version: string) => AsyncIterable<string>;

const FORMATS = {
  text: async (): Promise<Writer> => (await import("../findings/text.js")).text,
  json: async (): Promise<Writer> => (await import("../findings/json.js")).json,
  sarif: async (): Promise<Writer> => (await import("../findings/sarif.js")).sarif,
};

interface Flags
  extends LoadOptions,
    Pick<LintOptions, "wellKnown">,
    Pick<ReadOptions, "field" | "encoding"> {
  readonly format: keyof typeof FORMATS;
  readonly allow?: readonly string[];
  readonly disable?: readonly string[];
  readonly out?: string;
}

export function addLint(program: Command, problems: Problems): void {
  program
    .command("lint")
    .description("check how documents introduce and use their acronyms")
    .argument("[path...]", "documents, or folders of them; default: stdin")
    .addOption(
      new Option("--format <format>", "how to print the findings")
        .choices(Object.keys(FORMATS))
        .default("text"),
    )
    .option(
      "--allow <file>",
      "acronyms that need no definition: a file, or a list like RL,QZX; repeatable",
      repeated,
    )
    .option("--no-well-known", "ask for definitions of well-known acronyms (USA, PDF) too")
    .option(
      "--disable <rule>",
      "turn off never-defined, used-before-definition, never-used, defined-twice, conflicting-meanings or spelled-out-again; repeatable",
      repeated,
    )
    .option(
      "--dictionary <file>",
      "your own meanings to suggest, as CSV, TSV or JSON; repeatable",
      repeated,
    )
    .option(
      "--index <place>",
      "a folder or postgres:// URL that sdu learn wrote; repeatable",
      repeated,
    )
    .option(
      "--field <name>",
      "the field of a JSON line or CSV row that holds its text (default: text, else abstract)",
    )
    .option("--encoding <name>", "the encoding of the input (default: utf-8)")
    .option("--model <name>", "en (default), sdu21, a folder or a Hugging Face id")
    .option("--out <file>", "write to this file instead of stdout")
    .addHelpText(
      "after",
      "\nExits with 0 if there are no findings, 1 if there are, and 2 for bad usage or input.",
    )
    .action(async (paths: string[], flags: Flags) => {
      const write = await FORMATS[flags.format]();
      await writeOutput(write(findingsOf(paths, flags, problems), program.version()!), flags.out);
    });
}

async function* findingsOf(
  paths: readonly string[],
  flags: Flags,
  problems: Problems,
): AsyncGenerator<LocatedFinding> {
  const inputs = inputsOf(paths);
  const [{ lint, load, readAllowLists }, { readDocuments }] = await Promise.all([
    import("@sdu/acronyms"),
    import("@sdu/documents"),
  ]);
  const options: LintOptions = {
    allow: await readAllowLists(flags.allow ?? [], flags),
    disable: flags.disable?.flatMap((rules) => rules.match(/[^\s,]+/g) ?? []) as Rule[],
    wellKnown: flags.wellKnown,
  };
  const acronyms = await load({
    ...flags,
    model: flags.model && (await resolveModel(flags.model)),
  });
  const progress = new Progress();
  const documents = readDocuments(inputs, {
    ...flags,
    onError: (error) => problems.report(error.message),
    onProgress: progress.onRead,
  });
  let count = 0;
  try {
    // Bad options are refused even if there is no document, and before stdin is waited for.
    await lint(acronyms, [], options);
    for await (const batch of readyBatches(documents)) {
      const findings = await lint(acronyms, batch, options);
      if (findings.length > 0) process.exitCode = 1;
      yield* findings;
      count += batch.length;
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
}

import type { LintOptions, LoadOptions, LocatedFinding, Rule } from "@sdu/acronyms";
import type { ReadOptions } from "@sdu/documents";
import type { Command } from "commander";
import { inputsOf, repeated } from "../arguments.js";
import {
  deviceFlag,
  dictionaryFlag,
  encodingFlag,
  fieldFlag,
  formatFlag,
  indexFlag,
  modelFlag,
  outFlag,
} from "../flags.js";
import { gather } from "../gather.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { Progress } from "../progress.js";
import { jsonArray } from "../render/json-array.js";

type Writer = (findings: AsyncIterable<LocatedFinding>, version: string) => AsyncIterable<string>;

const FORMATS = {
  text: async (): Promise<Writer> => (await import("../findings/text.js")).text,
  json: async (): Promise<Writer> => (findings) => jsonArray(findings),
  sarif: async (): Promise<Writer> => (await import("../findings/sarif.js")).sarif,
};

const CHARACTERS_IN_A_BATCH = 100_000;

interface Flags
  extends LoadOptions,
    Pick<LintOptions, "wellKnown">,
    Pick<ReadOptions, "field" | "encoding"> {
  readonly format: keyof typeof FORMATS;
  readonly allow?: readonly string[];
  readonly disable?: readonly string[];
  readonly out?: string;
}

/** Adds `sdu lint`. */
export function addLint(program: Command, problems: Problems): void {
  program
    .command("lint")
    .description("check how documents introduce and use their acronyms")
    .argument("[path...]", "documents, or folders of them; default: stdin")
    .addOption(formatFlag("findings", Object.keys(FORMATS)))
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
    .addOption(dictionaryFlag())
    .addOption(indexFlag())
    .addOption(fieldFlag())
    .addOption(encodingFlag())
    .addOption(modelFlag())
    .addOption(deviceFlag())
    .addOption(outFlag())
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
  const [{ load, readAllowLists }, { readDocumentBatches }] = await Promise.all([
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
  const batches = readDocumentBatches(inputs, {
    ...flags,
    onError: problems.onError,
    onProgress: progress.onRead,
  });
  let count = 0;
  try {
    // Bad options are refused even if there is no document, and before stdin is waited for.
    await acronyms.lintAll([], options);
    for await (const batch of gather(batches, CHARACTERS_IN_A_BATCH)) {
      const findings = (await acronyms.lintAll(batch, options)).flat();
      if (findings.length > 0) process.exitCode = 1;
      yield* findings;
      count += batch.length;
      progress.update(count);
    }
  } finally {
    progress.stop();
    await acronyms.close();
  }
  problems.checkSomeRead(count, flags.out);
}

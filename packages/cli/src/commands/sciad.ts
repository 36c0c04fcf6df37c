import { basename, join } from "node:path";
import type { SciAdExample } from "@sdu/eval";
import type { Device } from "@sdu/runtime";
import type { ConflictPolicy, Share } from "@sdu/sciad-dedupe";
import { SduError } from "@sdu/text";
import { type Command, Option } from "commander";
import { deviceFlag, outFlag } from "../flags.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import { clearProgress } from "../progress.js";
import { alignColumns } from "../render/columns.js";
import { jsonArray } from "../render/json-array.js";

/** Adds `sdu sciad predict` and `sdu sciad dedupe`. */
export function addSciAd(program: Command): void {
  const sciad = program.command("sciad").description("the SDU@AAAI-21 acronym disambiguation task");
  sciad
    .command("predict")
    .description("choose the expansion of each acronym of a SciAD file, in the official format")
    .argument("<file>", "a JSON array of {id, tokens, acronym}")
    .option(
      "--data <dir>",
      "a folder with sciad/diction.json, the training split and arxiv/",
      "data",
    )
    .option("--model <name>", "sdu21, or a folder like it", "sdu21")
    .addOption(deviceFlag())
    .addOption(outFlag())
    .action(predict);
  sciad
    .command("dedupe")
    .description("count the duplicates in splits of SciAD, and write the splits without them")
    .argument(
      "<file...>",
      "the splits in order, such as train, dev, test: an example stays in the first that has it",
    )
    .addOption(
      new Option("--conflicts <policy>", "what to keep of duplicates whose labels differ")
        .choices(["majority", "first", "drop"])
        .default("majority"),
    )
    .option("--out <dir>", "write NAME-dedupe.json for each split to this folder")
    .action(dedupeSplits);
}

async function readSplit(file: string): Promise<SciAdExample[]> {
  const [{ readText }, { parseSciAd }] = await Promise.all([
    import("@sdu/documents"),
    import("@sdu/eval"),
  ]);
  return parseSciAd(await readText(file), file);
}

async function predict(
  file: string,
  flags: { data: string; model: string; device?: Device; out?: string },
): Promise<void> {
  const [{ readSciAdData }, { fromTokens, loadExampleRanker }] = await Promise.all([
    import("@sdu/aux-data"),
    import("@sdu/disambiguator"),
  ]);
  const rows = await readSplit(file);
  const folder = join(await resolveModel(flags.model), "sciad");
  const onStep = (step: string): void =>
    void process.stderr.write(`${step}; this is done once, and cached.\n`);
  const { dictionary, train, auxiliary } = await readSciAdData(flags.data, { onStep });
  const ranker = await loadExampleRanker(folder, {
    examples: [...train, ...auxiliary].map(fromTokens),
    candidates: dictionary,
    device: flags.device,
    onProgress: (done, total) =>
      process.stderr.isTTY && process.stderr.write(`\rEmbedded ${done} of ${total} examples `),
  });
  clearProgress();
  // Without its id, a query is compared with every example, whatever ids the two files happen to share.
  const answers = await ranker
    .choose(rows.map(({ tokens, acronym }) => fromTokens({ tokens, acronym })))
    .finally(() => ranker.close());
  await writeOutput(
    jsonArray(rows.map(({ id }, at) => ({ id, prediction: answers[at]!.expansion }))),
    flags.out,
  );
}

async function dedupeSplits(
  files: string[],
  flags: { conflicts: ConflictPolicy; out?: string },
): Promise<void> {
  const { dedupe, duplicateStatistics } = await import("@sdu/sciad-dedupe");
  const names = files.map(
    (file) => `${basename(file).replace(/\.json(?:\.gz)?$/i, "")}-dedupe.json`,
  );
  if (flags.out !== undefined && new Set(names).size < names.length) {
    throw new SduError("INVALID_ARGUMENT", "Two of the splits have the same file name.", {
      remedy: "Rename one, so that their results do not collide.",
    });
  }
  const splits = await Promise.all(files.map(readSplit));
  const table = [["Split", "Rows", "Distinct", "Conflicting groups", "Kept"]];
  for (const [at, split] of splits.entries()) {
    const { kept, conflicts } = dedupe(split, {
      conflicts: flags.conflicts,
      against: splits.slice(0, at).flat(),
    });
    table.push([
      files[at]!,
      ...[split.length, dedupe(split).kept.length, conflicts.length, kept.length].map(String),
    ]);
    if (flags.out !== undefined) await writeOutput(jsonArray(kept), join(flags.out, names[at]!));
  }
  const lines = [alignColumns(table, [1, 2, 3, 4])];
  const [train, dev] = splits;
  if (train && dev?.every(({ expansion }) => expansion !== undefined)) {
    const { devInTrain, severalLabels, shareLabel, conflict } = duplicateStatistics({ train, dev });
    const row = (name: string, { share, count, of }: Share): string[] => [
      name,
      `${(100 * share).toFixed(1)}%`,
      `${count} of ${of}`,
    ];
    const statistics = [
      row("Duplicated examples of the first two splits with several labels", severalLabels),
      row("Examples of the second split with a duplicate in the first", devInTrain),
      row("  that share a label with one", shareLabel),
      row("  that conflict with one", conflict),
    ];
    lines.push("\n", alignColumns(statistics, [1, 2]));
  }
  await writeOutput(lines);
}

// Prints the paper's statistics of SciAD's duplicates with ours beside them. See docs/paper.md.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { readSciAdTrain } from "@sdu/aux-data";
import { dedupe, duplicateStatistics, type Share } from "@sdu/sciad-dedupe";
import { percent, printTable } from "sdu-bench/report";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readSciAd } from "sdu-training/corpus";

await runCommand(async () => {
  const { data } = parseArgs({ options: { data: WORKSPACE_FLAGS.data } }).values;
  const { train, trainFile } = await readSciAdTrain(data);
  const dev = await readSciAd(data, "sciad/dev.json");
  const { devInTrain, severalLabels, shareLabel, conflict } = duplicateStatistics({ train, dev });
  const { kept, conflicts } = dedupe(dev);
  const cell = ({ share, count, of }: Share): string => `${percent(share)}% (${count} of ${of})`;
  printTable([
    ["", `With ${basename(trainFile)} (${train.length} rows)`, "Paper"],
    ["Duplicated train and dev examples with several labels", cell(severalLabels), "10.5%"],
    ["Dev examples with a duplicate in train", cell(devInTrain), ""],
    ["Of those, sharing a label with one", cell(shareLabel), "93.1%"],
    ["Of those, conflicting with one", cell(conflict), "10.8%"],
    ["Distinct dev examples", `${kept.length} of ${dev.length}`, ""],
    ["Groups in dev with conflicting labels", conflicts.length, ""],
  ]);
});

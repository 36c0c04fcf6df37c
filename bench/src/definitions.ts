// Measures the definitions that are found in MED1250's even ids. See docs/results.md.
import { parseArgs } from "node:util";
import { scorePairs } from "@sdu/eval";
import { loadTagger } from "@sdu/tagger";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readMed1250 } from "sdu-training/corpus";
import { percent, printTable } from "./report.js";

await runCommand(async () => {
  const { values } = parseArgs({
    options: { data: WORKSPACE_FLAGS.data, model: { type: "string" } },
  });
  const records = await readMed1250(values.data, "even");
  const tagger = await loadTagger({ model: values.model });
  const taggings = await tagger.tagAll(records.map(({ text }) => text));
  await tagger.close();
  const { precision, recall, f1, gold } = scorePairs(
    records.map(({ pairs }, index) => ({
      gold: pairs,
      predicted: taggings[index]!.definitions.map(({ shortForm, longForm }) => ({
        shortForm: shortForm.text,
        longForm: longForm.text,
      })),
    })),
  );
  printTable([
    [`${records.length} records, ${gold} pairs`, "Precision", "Recall", "F1"],
    ["sdu", percent(precision), percent(recall), percent(f1)],
  ]);
});

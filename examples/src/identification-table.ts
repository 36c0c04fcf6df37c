// Prints the paper's identification table with our figures beside it. See docs/paper.md.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readText } from "@sdu/documents";
import { bootstrap, countIdentification, parseSciAi, scoreSentences } from "@sdu/eval";
import { folder as en } from "@sdu/model-en";
import { folder as sdu21 } from "@sdu/model-sdu21";
import { loadTagger } from "@sdu/tagger";
import { percent, printTable } from "sdu-bench/report";
import { runCommand, WORKSPACE_FLAGS, workspaceOf } from "sdu-training/command";
import { readSciAi } from "sdu-training/corpus";
import { mineAbstracts } from "sdu-training/mined";
import { type TableTaggers, trainTransformerTaggers } from "sdu-training/sdu21/taggers";
import { sampleAuxAi } from "sdu-training/tagger/auxai";
import type { LabelledSentence } from "sdu-training/tagger/sequences";
import type { Workspace } from "sdu-training/workspace";

const COMPACT: TableTaggers = {
  sciai: join(sdu21, "tagger/sciai"),
  auxai: en,
  auxaiThenSciai: [join(sdu21, "tagger/auxai-sciai-1"), join(sdu21, "tagger/auxai-sciai-2")],
};

/** The authors' AuxAI if it has been fetched, and otherwise our own, built from the abstracts. */
function auxAiOf(
  workspace: Workspace,
  size: number,
): { auxaiName: string; auxai: () => Promise<LabelledSentence[]> } {
  const file = join(workspace.data, "auxai/auxai.json");
  const isFetched = existsSync(file);
  const read = async (): Promise<LabelledSentence[]> =>
    isFetched
      ? parseSciAi(await readText(file), file).flatMap(({ tokens, labels }) =>
          labels ? [{ tokens, labels }] : [],
        )
      : sampleAuxAi(workspace, await mineAbstracts(workspace, join(en, "ranker")));
  return {
    auxaiName: `${isFetched ? "authors" : "own"}-auxai${size}`,
    auxai: async () => (await read()).slice(0, size),
  };
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      ...WORKSPACE_FLAGS,
      transformer: { type: "string" },
      epochs: { type: "string", default: "3" },
      rate: { type: "string", default: "0.00003" },
      "auxai-size": { type: "string", default: "Infinity" },
    },
  });
  const workspace = workspaceOf(values);
  const gold = await readSciAi(workspace.data, "dev");
  const encoder = values.transformer;
  const { sciai, auxai, auxaiThenSciai } = encoder
    ? await trainTransformerTaggers(workspace, {
        encoder,
        epochs: Number(values.epochs),
        rate: Number(values.rate),
        ...auxAiOf(workspace, Number(values["auxai-size"])),
      })
    : COMPACT;

  const row = async (name: string, model: string[], paper: string): Promise<string[]> => {
    const tagger = await loadTagger({ model });
    const labels = await tagger.tagWords(gold.map(({ tokens }) => tokens));
    await tagger.close();
    const counts = countIdentification({
      gold,
      predicted: gold.map(({ id }, at) => ({ id, predictions: labels[at]! })),
    });
    const { precision, recall, f1 } = scoreSentences(counts);
    const { low, high } = bootstrap(counts, (sample) => scoreSentences(sample).f1);
    const figures = [precision, recall, f1].map((share) => percent(share, 2));
    return [
      name,
      model[0] === "rules" ? "none" : (encoder ?? "compact"),
      ...figures,
      `${percent(low)} to ${percent(high)}`,
      paper,
    ];
  };
  printTable([
    ["SciAI dev", "Encoder", "Precision", "Recall", "F1", "95% interval", "Paper (XLNet)"],
    await row("Rule baseline", ["rules"], "85.46"),
    await row("SciAI", [sciai], "92.17"),
    await row("AuxAI", [auxai], "66.96"),
    await row("AuxAI, then SciAI", auxaiThenSciai.slice(0, 1), "93.14"),
    await row("Ensemble", [...auxaiThenSciai, sciai], "93.63"),
  ]);
});

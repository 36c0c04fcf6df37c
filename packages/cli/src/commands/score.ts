import type { Interval, Score } from "@sdu/eval";
import type { Command } from "commander";
import { formatFlag } from "../flags.js";
import { writeOutput } from "../output.js";
import { alignColumns } from "../render/columns.js";

/** The official macro score, with a 95% interval for its F1, and what each task adds. */
interface Report extends Score {
  readonly task: "identification" | "disambiguation";
  readonly interval: Interval;
  readonly short?: Score;
  readonly long?: Score;
  readonly accuracy?: number;
}

/** Adds `sdu score`. */
export function addScore(program: Command): void {
  program
    .command("score")
    .description("score predictions for SciAI or SciAD as the official scorers do")
    .argument("<gold>", "a labelled file of either task")
    .argument("<predicted>", "predictions in the official format")
    .addOption(formatFlag("score", ["table", "json"]))
    .action(async (gold: string, predicted: string, { format }: { format: string }) => {
      const report = await score(gold, predicted);
      await writeOutput([
        format === "json" ? `${JSON.stringify(report, null, 2)}\n` : toTable(report),
      ]);
    });
}

async function score(goldFile: string, predictedFile: string): Promise<Report> {
  const [{ readText }, task] = await Promise.all([import("@sdu/documents"), import("@sdu/eval")]);
  const [gold, predicted] = [await readText(goldFile), await readText(predictedFile)];
  if (/[{,]\s*"acronym"\s*:/.test(gold)) {
    const outcomes = task.listOutcomes({
      gold: task.parseSciAd(gold, goldFile),
      predicted: task.parseSciAdPredictions(predicted, predictedFile),
    });
    const interval = task.bootstrap(outcomes, (sample) => task.scoreOutcomes(sample).f1);
    return { task: "disambiguation", ...task.scoreOutcomes(outcomes), interval };
  }
  const sentences = task.countIdentification({
    gold: task.parseSciAi(gold, goldFile),
    predicted: task.parseSciAiPredictions(predicted, predictedFile),
  });
  const interval = task.bootstrap(sentences, (sample) => task.scoreSentences(sample).f1);
  return { task: "identification", ...task.scoreSentences(sentences), interval };
}

function toTable(report: Report): string {
  const { short, long, accuracy, interval } = report;
  const percent = (share: number): string => (100 * share).toFixed(2);
  const rows = Object.entries({ "Short forms": short, "Long forms": long, Macro: report }).flatMap(
    ([name, part]) =>
      part ? [[name, ...[part.precision, part.recall, part.f1].map(percent)]] : [],
  );
  return [
    alignColumns([["", "Precision", "Recall", "F1"], ...rows], [1, 2, 3]),
    accuracy === undefined ? "" : `Accuracy: ${percent(accuracy)}\n`,
    `95% interval of the macro F1: ${percent(interval.low)} to ${percent(interval.high)}\n`,
  ].join("");
}

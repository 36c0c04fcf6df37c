// Measures how well acronyms that an abstract never defines are expanded. See docs/results.md.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Acronyms, load, type Mention } from "@sdu/acronyms";
import { SenseIndex } from "@sdu/disambiguator/training";
import { loadEncoder } from "@sdu/encoders";
import { expansionKey, overlaps } from "@sdu/text";
import { packageFolder, runCommand, WORKSPACE_FLAGS, workspaceOf } from "sdu-training/command";
import { readAbstracts } from "sdu-training/corpus";
import { heldOutModel } from "./held-out-model.js";
import { type HiddenCase, hiddenCases } from "./hidden-cases.js";
import { type Bin, reliability, reliabilityPlot } from "./reliability.js";
import { percent, printTable } from "./report.js";

async function measure(
  cases: readonly HiddenCase[],
  acronyms: Acronyms,
  index: SenseIndex,
): Promise<{ figures: Record<string, string | number>; bins: Bin[] }> {
  const answer = async (
    minConfidence?: number,
  ): Promise<(Exclude<Mention, { status: "unknown" }> | undefined)[]> =>
    (
      await acronyms.analyzeAll(
        cases.map(({ text }) => text),
        { minConfidence },
      )
    ).map(({ mentions }, at) => {
      const mention = mentions.find((found) => overlaps(found, cases[at]!.mention));
      return mention?.status === "unknown" ? undefined : mention;
    });
  const isRight = (meaning: { expansion: string } | undefined, at: number): boolean =>
    meaning !== undefined && expansionKey(meaning.expansion) === expansionKey(cases[at]!.longForm);
  const [answers, forced] = [await answer(), await answer(0)];
  const meanings = cases.map(({ shortForm }) => index.meanings(shortForm));
  const indexed = [...cases.keys()].filter((at) =>
    meanings[at]!.some((meaning) => isRight(meaning, at)),
  );
  const errors = indexed.filter((at) => !isRight(forced[at], at)).length;
  const frequentErrors = indexed.filter((at) => !isRight(meanings[at]![0], at)).length;
  const right = answers.filter(isRight).length;
  return {
    figures: {
      Cases: cases.length,
      "Expanded rightly": `${percent(right / cases.length)}%`,
      "Right, of the answers given": `${percent(right / answers.filter(Boolean).length)}%`,
      "Right meaning in the index": `${percent(indexed.length / cases.length)}%`,
      "Errors on those, never abstaining": errors,
      "Errors on those of the most frequent meaning": frequentErrors,
      "Ratio of the two": `${percent(errors / frequentErrors)}%`,
    },
    bins: reliability(
      forced.flatMap((mention, at) =>
        mention ? [{ confidence: mention.confidence, isRight: isRight(mention, at) }] : [],
      ),
    ),
  };
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      ...WORKSPACE_FLAGS,
      model: { type: "string", default: packageFolder("model-en") },
      plot: { type: "string" },
      validation: { type: "boolean", default: false },
    },
  });
  const workspace = workspaceOf(values);
  const split = values.validation ? "validation" : "test";
  const model = await heldOutModel(workspace, values.model, split);
  const acronyms = await load({ model });
  const index = await SenseIndex.load(
    join(model, "index"),
    await loadEncoder(join(model, "encoder")),
  );
  const first = await measure(
    await hiddenCases(readAbstracts(workspace.data, [split]), "first"),
    acronyms,
    index,
  );
  const any = await measure(
    await hiddenCases(readAbstracts(workspace.data, [split]), "any"),
    acronyms,
    index,
  );
  await acronyms.close();

  printTable([
    [`The ${split} split`, "First definition hidden", "A random one hidden"],
    ...Object.entries(first.figures).map(([name, figure]) => [name, figure, any.figures[name]!]),
  ]);
  console.log();
  printTable([
    ["Mean confidence", "Right", "Answers"],
    ...first.bins.map(({ confidence, accuracy, count }) => [
      `${percent(confidence)}%`,
      `${percent(accuracy)}%`,
      count,
    ]),
  ]);
  if (values.plot) await writeFile(values.plot, reliabilityPlot(first.bins));
});

// Measures how well acronyms that an abstract never defines are expanded. See docs/results.md.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load, type Mention } from "@sdu/acronyms";
import { SenseIndex } from "@sdu/disambiguator";
import { loadEncoder } from "@sdu/encoders";
import { expansionKey, overlaps } from "@sdu/text";
import { packageFolder, runCommand, WORKSPACE_FLAGS, workspaceOf } from "sdu-training/command";
import { readAbstracts } from "sdu-training/corpus";
import { heldOutModel } from "./held-out-model.js";
import { hiddenCases } from "./hidden-cases.js";
import { reliability, reliabilityPlot } from "./reliability.js";
import { percent, printTable } from "./report.js";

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
  const cases = await hiddenCases(readAbstracts(workspace.data, [split]));

  const acronyms = await load({ model });
  const answer = async (minConfidence?: number): Promise<(Mention | undefined)[]> =>
    (
      await acronyms.analyzeAll(
        cases.map(({ text }) => text),
        { minConfidence },
      )
    ).map(({ mentions }, index) =>
      mentions.find((mention) => overlaps(mention, cases[index]!.mention)),
    );
  const expansionOf = (mention: Mention | undefined): string | undefined =>
    mention?.status === "unknown" ? undefined : mention?.expansion;
  const isRight = (expansion: string | undefined, index: number): boolean =>
    expansion !== undefined && expansionKey(expansion) === expansionKey(cases[index]!.longForm);
  const answers = (await answer()).map(expansionOf);
  const unabstaining = await answer(0);
  const forced = unabstaining.map(expansionOf);
  await acronyms.close();

  const index = await SenseIndex.load(
    join(model, "index"),
    await loadEncoder(join(model, "encoder")),
  );
  const meanings = cases.map(({ shortForm }) =>
    index.meanings(shortForm).map(({ expansion }) => expansion),
  );
  const indexed = [...cases.keys()].filter((at) =>
    meanings[at]!.some((expansion) => isRight(expansion, at)),
  );
  const errors = indexed.filter((at) => !isRight(forced[at], at)).length;
  const frequentErrors = indexed.filter((at) => !isRight(meanings[at]![0], at)).length;
  const right = answers.filter(isRight).length;
  printTable([
    [`${cases.length} cases of the ${split} split`, ""],
    ["Expanded rightly", `${percent(right / cases.length)}%`],
    ["Right, of the answers given", `${percent(right / answers.filter(Boolean).length)}%`],
    ["Right meaning in the index", `${percent(indexed.length / cases.length)}%`],
    ["Errors on those, never abstaining", errors],
    ["Errors on those of the most frequent meaning", frequentErrors],
    ["Ratio of the two", `${percent(errors / frequentErrors)}%`],
  ]);

  const bins = reliability(
    unabstaining.flatMap((mention, at) =>
      mention?.status === "retrieved"
        ? [{ confidence: mention.confidence, isRight: isRight(mention.expansion, at) }]
        : [],
    ),
  );
  console.log();
  printTable([
    ["Mean confidence", "Right", "Answers"],
    ...bins.map(({ confidence, accuracy, count }) => [
      `${percent(confidence)}%`,
      `${percent(accuracy)}%`,
      count,
    ]),
  ]);
  if (values.plot) await writeFile(values.plot, reliabilityPlot(bins));
});

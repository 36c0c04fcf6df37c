// Rebuilds @sdu/model-sdu21 from the data. See docs/training.md.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { readSciAdData } from "@sdu/aux-data";
import { MODEL_FORMAT } from "@sdu/runtime";
import { ENSEMBLE_FORMAT, type EnsembleMeta } from "@sdu/tagger/training";
import { packageFolder, runCommand, WORKSPACE_FLAGS, workspaceOf } from "./command.js";
import { trainFoundations } from "./foundations.js";
import { publish } from "./publish.js";
import { examplesOf, trainExampleRanker, trainSciAdTwin } from "./sdu21/sciad.js";
import { trainCompactTaggers } from "./sdu21/taggers.js";
import { writeMeta } from "./workspace.js";

await runCommand(async () => {
  const out = { type: "string", default: packageFolder("model-sdu21") } as const;
  const { values } = parseArgs({ options: { ...WORKSPACE_FLAGS, out } });
  const workspace = workspaceOf(values);

  const { ranker, tagger, encoder } = await trainFoundations(workspace);
  const { sciai, auxaiThenSciai } = await trainCompactTaggers(workspace, { ranker, auxai: tagger });
  const data = await readSciAdData(workspace.data, { onStep: console.error });
  const twin = await trainSciAdTwin(workspace, {
    name: "sdu21/twin",
    start: encoder,
    examples: examplesOf(data),
  });
  const sciad = await trainExampleRanker(workspace, data, encoder);

  const taggers = [...auxaiThenSciai, sciai];
  const members = taggers.map((folder) => basename(folder));
  await publish(values.out, {
    ranker,
    twin,
    sciad,
    ...Object.fromEntries(taggers.map((folder) => [`tagger/${basename(folder)}`, folder])),
  });
  await writeMeta(join(values.out, "tagger"), {
    ...ENSEMBLE_FORMAT,
    members,
  } satisfies EnsembleMeta);
  await writeMeta(values.out, {
    ...MODEL_FORMAT,
    name: "sdu21",
    seed: workspace.seed,
    sciadTrain: basename(data.trainFile),
  });
});

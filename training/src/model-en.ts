// Rebuilds @sdu/model-en from the data. See docs/training.md.
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { loadEncoder } from "@sdu/encoders";
import { MODEL_FORMAT } from "@sdu/runtime";
import { packageFolder, runCommand, WORKSPACE_FLAGS, workspaceOf } from "./command.js";
import { readAbstracts } from "./corpus.js";
import { buildLexicon } from "./lexicon.js";
import { mineAbstracts } from "./mined.js";
import { publish } from "./publish.js";
import { trainRanker } from "./ranker/recipe.js";
import { indexSenses, trainSenseRanker, trainSif } from "./senses/recipe.js";
import { trainDefaultTagger } from "./tagger/recipe.js";
import { step, writeMeta } from "./workspace.js";

await runCommand(async () => {
  const out = { type: "string", default: packageFolder("model-en") } as const;
  const { values } = parseArgs({ options: { ...WORKSPACE_FLAGS, out } });
  const workspace = workspaceOf(values);

  const lexicon = await step(workspace, "lexicon.json", async (path) => {
    await writeFile(
      path,
      JSON.stringify(await buildLexicon(readAbstracts(workspace.data, ["train"]))),
    );
  });
  const ranker = await trainRanker(workspace, lexicon);
  const mined = await mineAbstracts(workspace, ranker);
  const tagger = await trainDefaultTagger(workspace, { mined, ranker });
  const encoder = await trainSif(workspace, mined);
  const senseRanker = await trainSenseRanker(workspace, { mined, encoder });
  const index = await step(workspace, "index", async (folder) => {
    const senses = await indexSenses(
      mined(["train", "validation", "test"]),
      await loadEncoder(encoder),
    );
    await senses.save(folder);
  });

  await publish(values.out, { ranker, tagger, encoder, "sense-ranker": senseRanker, index });
  await writeMeta(values.out, { ...MODEL_FORMAT, name: "en", seed: workspace.seed });
});

// Rebuilds @sdu/model-en from the data. See docs/training.md.
import { parseArgs } from "node:util";
import { loadEncoder } from "@sdu/encoders";
import { MODEL_FORMAT } from "@sdu/runtime";
import { Lexicon } from "@sdu/tagger/training";
import { packageFolder, runCommand, WORKSPACE_FLAGS, workspaceOf } from "./command.js";
import { trainFoundations } from "./foundations.js";
import { publish } from "./publish.js";
import { indexLists } from "./senses/lists.js";
import { indexSenses, trainSenseRanker } from "./senses/recipe.js";
import { step, writeMeta } from "./workspace.js";

await runCommand(async () => {
  const out = { type: "string", default: packageFolder("model-en") } as const;
  const { values } = parseArgs({ options: { ...WORKSPACE_FLAGS, out } });
  const workspace = workspaceOf(values);

  const { ranker, mined, tagger, encoder } = await trainFoundations(workspace);
  const lexicon = await Lexicon.load(ranker);
  const lists = await indexLists(workspace, { encoder, ranker });
  const senseRanker = await trainSenseRanker(workspace, {
    mined,
    encoder,
    lexicon,
  });
  const index = await step(workspace, "index", async (folder) => {
    const senses = await indexSenses(
      mined(["train", "validation", "test"]),
      await loadEncoder(encoder),
      lexicon,
    );
    await senses.save(folder);
  });

  await publish(values.out, { ranker, tagger, encoder, "sense-ranker": senseRanker, index, lists });
  await writeMeta(values.out, { ...MODEL_FORMAT, name: "en", seed: workspace.seed });
});

import { writeFile } from "node:fs/promises";
import { Lexicon } from "@sdu/tagger/training";
import { readAbstracts } from "./corpus.js";
import { buildLexicon } from "./lexicon.js";
import { type MinedCorpus, mineAbstracts } from "./mined.js";
import { trainRanker } from "./ranker/recipe.js";
import { trainDefaultEncoder, trainSif } from "./senses/encoder.js";
import { trainDefaultTagger } from "./tagger/recipe.js";
import { step, type Workspace } from "./workspace.js";

/** Trains the parts of the default model that `@sdu/model-sdu21` starts from too, and returns their folders. */
export async function trainFoundations(
  workspace: Workspace,
): Promise<{ ranker: string; mined: MinedCorpus; tagger: string; encoder: string }> {
  const lexicon = await step(workspace, "lexicon.json", async (path) => {
    await writeFile(
      path,
      JSON.stringify(await buildLexicon(readAbstracts(workspace.data, ["train"]))),
    );
  });
  const ranker = await trainRanker(workspace, lexicon);
  const mined = await mineAbstracts(workspace, ranker);
  const tagger = await trainDefaultTagger(workspace, { mined, ranker });
  const sif = await trainSif(workspace, await Lexicon.load(ranker));
  return { ranker, mined, tagger, encoder: await trainDefaultEncoder(workspace, { mined, sif }) };
}

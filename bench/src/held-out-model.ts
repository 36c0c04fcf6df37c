import { createHash } from "node:crypto";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { mineDefinitions } from "@sdu/aux-data";
import { loadEncoder } from "@sdu/encoders";
import { loadTagger } from "@sdu/tagger";
import { Lexicon } from "@sdu/tagger/training";
import { readAbstracts, type Split } from "sdu-training/corpus";
import { indexSenses } from "sdu-training/senses/recipe";
import { step, type Workspace } from "sdu-training/workspace";

/**
 * A copy of a model whose index is built again without the abstracts that will be measured.
 * The recipe trains no other part of a model on the test split.
 */
export async function heldOutModel(
  workspace: Workspace,
  model: string,
  without: "validation" | "test",
): Promise<string> {
  const splits: Split[] = without === "test" ? ["train", "validation"] : ["train"];
  const hash = createHash("sha256");
  for (const file of ["ranker/model.onnx", "encoder/meta.json"])
    hash.update(await readFile(join(model, file)));
  const name = `held-out/${without}-${hash.digest("hex").slice(0, 12)}`;
  const index = await step(workspace, `${name}-index`, async (folder) => {
    const tagger = await loadTagger({ model });
    const mined = mineDefinitions(readAbstracts(workspace.data, splits), { tagger });
    const lexicon = await Lexicon.load(join(model, "ranker"));
    await (await indexSenses(mined, await loadEncoder(join(model, "encoder")), lexicon)).save(
      folder,
    );
    await tagger.close();
  });
  const copy = join(workspace.work, name);
  await cp(model, copy, { recursive: true });
  await cp(index, join(copy, "index"), { recursive: true });
  return copy;
}

import { createHash } from "node:crypto";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { mineDefinitions } from "@sdu/aux-data";
import { loadEncoder } from "@sdu/encoders";
import { loadTagger } from "@sdu/tagger";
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
  // An index depends on the ranker and the encoder, and the model's own index stands for both.
  const hash = createHash("sha256")
    .update(await readFile(join(model, "index", "index.bin")))
    .digest("hex");
  const name = `held-out/${without}-${hash.slice(0, 12)}`;
  const index = await step(workspace, `${name}-index`, async (folder) => {
    const tagger = await loadTagger({ model });
    const mined = mineDefinitions(readAbstracts(workspace.data, splits), { tagger });
    await (await indexSenses(mined, await loadEncoder(join(model, "encoder")))).save(folder);
    await tagger.close();
  });
  const copy = join(workspace.work, name);
  await cp(model, copy, { recursive: true });
  await cp(index, join(copy, "index"), { recursive: true });
  return copy;
}

import { type MinedDocument, mineDefinitions } from "@sdu/aux-data";
import { readRecords } from "@sdu/documents";
import { saveWhole } from "@sdu/runtime";
import { PairRanker, ruleBaseline, Tagger } from "@sdu/tagger/training";
import { readAbstracts, type Split, splitOf } from "./corpus.js";
import { step, type Workspace } from "./workspace.js";

/** Streams the abstracts of some splits, with the definitions that were mined from them. */
export type MinedCorpus = (splits: readonly Split[]) => AsyncGenerator<MinedDocument>;

/** Runs a pair ranker over every abstract once, and keeps the result in the workspace. */
export async function mineAbstracts(workspace: Workspace, ranker: string): Promise<MinedCorpus> {
  const path = await step(workspace, "mined.jsonl", async (to) => {
    // Mining runs no word tagger, so the network need not be trained yet.
    const tagger = new Tagger(await PairRanker.load(ranker), ruleBaseline());
    async function* lines(): AsyncGenerator<string> {
      const abstracts = readAbstracts(workspace.data, ["train", "validation", "test"]);
      for await (const document of mineDefinitions(abstracts, { tagger }))
        yield `${JSON.stringify(document)}\n`;
    }
    await saveWhole(lines(), to);
    await tagger.close();
  });
  return async function* (splits) {
    for await (const { fields } of readRecords(path)) {
      const document = fields as unknown as MinedDocument;
      if (splits.includes(splitOf(document.id))) yield document;
    }
  };
}

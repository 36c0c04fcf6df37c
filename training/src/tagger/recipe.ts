import { Lexicon } from "@sdu/tagger/training";
import { seededRandom } from "@sdu/text";
import type { MinedCorpus } from "../mined.js";
import type { Workspace } from "../workspace.js";
import { sampleAuxAi } from "./auxai.js";
import { settleDoubts, shout } from "./capitals.js";
import { trainCompact } from "./compact.js";

const SHOUTED_SHARE = 0.2;

/** Trains the default compact tagger on AuxAI, and returns its folder. */
export function trainDefaultTagger(
  workspace: Workspace,
  sources: { mined: MinedCorpus; ranker: string },
): Promise<string> {
  const { mined, ranker } = sources;
  return trainCompact(workspace, {
    name: "tagger",
    ranker,
    followsShapes: true,
    withoutHints: 0.3,
    flags: { epochs: 1 },
    async sentences() {
      const lexicon = await Lexicon.load(ranker);
      const random = seededRandom(workspace.seed);
      const examples = (await sampleAuxAi(workspace, mined)).map(settleDoubts);
      return examples.map((example) =>
        random() < SHOUTED_SHARE ? shout(example, lexicon, random) : example,
      );
    },
  });
}

import { type AuxAiExample, buildAuxAi, collectPairs } from "@sdu/aux-data";
import type { Document } from "@sdu/documents";
import { seededRandom } from "@sdu/text";
import type { MinedCorpus } from "../mined.js";
import { sample } from "../sampling.js";
import { jsonStep, type Workspace } from "../workspace.js";

/** A short form that this many abstracts define is labelled wherever it stands. */
const COMMON = 3;
const ABSTRACTS_SHARE = 0.25;
/** LLM and AI would be a fifth of all the labels. */
const MOST_SENTENCES_A_FORM = 150;

/** AuxAI sentences in random order, from a sample of the training split and the pairs mined from all of it. */
export function sampleAuxAi(workspace: Workspace, mined: MinedCorpus): Promise<AuxAiExample[]> {
  return jsonStep(workspace, "auxai.json", async () => {
    const random = seededRandom(workspace.seed);
    const { pairs, common } = await collectPairs(mined(["train"]), { minDocuments: COMMON });
    const abstracts: Document[] = [];
    for await (const { id, text } of mined(["train"]))
      if (random() < ABSTRACTS_SHARE) abstracts.push({ id, text });
    const examples: AuxAiExample[] = [];
    const seen = new Map<string, number>();
    for await (const example of buildAuxAi(sample(abstracts, Infinity, random), {
      pairs,
      common,
      keepUnlabelled: true,
    })) {
      const forms = example.tokens
        .filter((_, index) => example.labels[index] === "B-short")
        .join(" ");
      const count = (seen.get(forms) ?? 0) + 1;
      seen.set(forms, count);
      const wanted = forms
        ? count <= MOST_SENTENCES_A_FORM
        : random() < (example.doubtful.length > 0 ? 0.3 : 0.02);
      if (wanted) examples.push(example);
    }
    return sample(examples, Infinity, random);
  });
}

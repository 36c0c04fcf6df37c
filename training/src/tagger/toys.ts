import type { Label } from "@sdu/text";
import { runPython } from "../python.js";
import { step, type Workspace } from "../workspace.js";
import { trainTransformer } from "./transformer.js";

export const TOY_KINDS = ["bert", "roberta", "xlnet"] as const;

const SENTENCES = [
  "we use the neural/B-long network/I-long ( NN/B-short ) .",
  "the GPU/B-short works",
  "a hidden/B-long Markov/I-long model/I-long ( HMM/B-short ) , then CRF/B-short",
].map((sentence) => {
  const words = sentence.split(" ").map((word) => word.split("/"));
  return {
    tokens: words.map(([token]) => token!),
    labels: words.map(([, label = "O"]) => label as Label),
  };
});

/**
 * Takes a tiny encoder that is built from a config through the real recipe, and returns its folder.
 * Its `reference.json` holds what PyTorch computes for sentences of several lengths in one batch.
 */
export async function trainToyTagger(
  workspace: Workspace,
  kind: (typeof TOY_KINDS)[number],
): Promise<string> {
  const encoder = await step(workspace, `toy-${kind}`, (folder) =>
    runPython("toys", { folder, make: kind }),
  );
  const flags = { epochs: 60, rate: 0.02 };
  const folder = await trainTransformer(workspace, {
    name: `toy-${kind}-tagger`,
    encoder,
    sentences: async () => SENTENCES,
    flags,
  });
  await runPython("toys", {
    folder,
    record: JSON.stringify(SENTENCES.map(({ tokens }) => tokens)),
  });
  return folder;
}

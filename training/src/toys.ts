import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Label } from "@sdu/text";
import { runPython } from "./python.js";
import { trainTwinTransformer } from "./senses/twins.js";
import { trainTransformer } from "./tagger/transformer.js";
import { step, type Workspace } from "./workspace.js";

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

function toyEncoder(workspace: Workspace, kind: (typeof TOY_KINDS)[number]): Promise<string> {
  return step(workspace, `toy-${kind}`, (folder) => runPython("toys", { folder, make: kind }));
}

/**
 * Takes a tiny encoder that is built from a config through the real recipe, and returns its folder.
 * Its `reference.json` holds what PyTorch computes for sentences of several lengths in one batch.
 */
export async function trainToyTagger(
  workspace: Workspace,
  kind: (typeof TOY_KINDS)[number],
): Promise<string> {
  const encoder = await toyEncoder(workspace, kind);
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

/** Trains a tiny BERT as a twin network. Its `reference.json` holds the Python library's vectors for each pooling. */
export async function trainToyTwin(workspace: Workspace): Promise<string> {
  const examples = ["trees", "bagging", "antenna", "signal"].map((word, at) => ({
    shortForm: "RF",
    expansion: at < 2 ? "random forest" : "radio frequency",
    context: { text: `RF ${word}`, focus: [{ start: 0, end: 2 }] },
  }));
  const start = await toyEncoder(workspace, "bert");
  const folder = await trainTwinTransformer(workspace, {
    name: "toy-twin",
    start,
    examples: () => examples,
    flags: { epochs: 20, rate: 0.01, most: 4 },
  });
  await cp(join(start, "tokenizer_config.json"), join(folder, "tokenizer_config.json"));
  const sentences = JSON.stringify([
    "RF trees",
    "we use the network (NN), then GPUs.",
    "the net ".repeat(60),
  ]);
  const poolings = "mean,cls,max,weightedmean,lasttoken";
  await runPython("reference", {
    model: folder,
    sentences,
    poolings,
    out: join(folder, "reference.json"),
  });
  return folder;
}

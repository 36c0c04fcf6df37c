import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { SciAdData } from "@sdu/aux-data";
import { type Example, ExampleIndex, fromTokens } from "@sdu/disambiguator";
import {
  describeCandidates,
  type EncoderSpec,
  EXAMPLE_RANKER_FORMAT,
  type ExampleRankerMeta,
  indexExamples,
  type Summary,
  summarizeAll,
  WordEvidence,
} from "@sdu/disambiguator/training";
import { loadEncoder } from "@sdu/encoders";
import { seededRandom } from "@sdu/text";
import { fitNetwork, type OptionGroup } from "../option-ranker.js";
import { folderName } from "../pretrained.js";
import { trainTwinStatic, trainTwinTransformer } from "../senses/twins.js";
import { MINILM } from "../senses/word-vectors.js";
import { jsonStep, step, type Workspace, writeMeta } from "../workspace.js";

/** The frozen encoder, with as many examples as two cores embed in a few minutes. */
export const FROZEN: EncoderSpec = {
  ...MINILM,
  maxPieces: 48,
  most: { auxad: 12, substituted: 20, document: 0 },
};

const FOLDS = 2;
/** Macro F1 counts a rare meaning as much as a common one, so its examples weigh more. Chosen on train. */
const BALANCE = 0.5;

/** The training split, then the auxiliary examples. */
export function examplesOf({ train, auxiliary }: SciAdData): Example[] {
  return [...train, ...auxiliary].map(fromTokens);
}

/** Tunes a twin static encoder on SciAD and AuxAD, and returns its folder. */
export function trainSciAdTwin(
  workspace: Workspace,
  run: { name: string; start: string; examples: readonly Example[] },
): Promise<string> {
  const examples = (): Example[] => run.examples.filter(({ kind }) => kind !== "gloss");
  return trainTwinStatic(workspace, {
    ...run,
    examples,
    flags: { epochs: 5, rate: 0.02, most: 64, dropout: 0.25 },
  });
}

/** Trains a transformer as a twin network on the same examples, and returns its folder. */
export function trainSciAdTwinTransformer(
  workspace: Workspace,
  data: SciAdData,
  settings: { encoder: string; rate: number },
): Promise<string> {
  const { encoder, rate } = settings;
  return trainTwinTransformer(workspace, {
    name: `${folderName(encoder)}/twin-train${data.train.length}-rate${rate}`,
    start: encoder,
    examples: () => examplesOf(data).filter(({ kind }) => kind !== "gloss" && kind !== "document"),
    flags: { epochs: 2, rate, most: 32 },
  });
}

/** What the ranker would see of each training example if it were new: from a twin that never saw it, and an index without it. */
async function crossValidatedGroups(
  workspace: Workspace,
  data: SciAdData,
  start: string,
): Promise<(Omit<OptionGroup, "weight"> & { expansion: string })[]> {
  const examples = examplesOf(data);
  const train = examples.slice(0, data.train.length);
  const candidates = data.dictionary;
  const random = seededRandom(workspace.seed);
  // Duplicates go to one fold, since they have the same text.
  const folds = new Map(train.map(({ context }) => [context.text, Math.floor(random() * FOLDS)]));
  const twins = new Map<Example, Summary[]>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const isHeld = ({ kind, context }: Example): boolean =>
      !kind && folds.get(context.text) === fold;
    const twin = await trainSciAdTwin(workspace, {
      name: `sdu21/twin-fold-${fold}`,
      start,
      examples: examples.filter((example) => !isHeld(example)),
    });
    const index = await ExampleIndex.build(examples, { encoder: await loadEncoder(twin) });
    const held = train.filter(isHeld);
    for (const [at, summaries] of (await summarizeAll(index, held, { candidates })).entries())
      twins.set(held[at]!, summaries);
  }
  const frozenIndex = await indexExamples(FROZEN, { examples });
  const frozen = await summarizeAll(frozenIndex, train, { candidates });
  await frozenIndex.encoder.close();
  const words = new WordEvidence(examples);
  return train.flatMap((example, at) => {
    const own = candidates.get(example.shortForm)!;
    const features = describeCandidates(example, own, {
      summaries: [twins.get(example)!, frozen[at]!],
      words,
      trainingSize: train.length,
    });
    const answer = own.indexOf(example.expansion);
    return answer < 0 ? [] : [{ features, answer, expansion: example.expansion }];
  });
}

/** Trains the ranker that weighs the twin's evidence and the frozen encoder's, and returns its folder. */
export function trainExampleRanker(
  workspace: Workspace,
  data: SciAdData,
  start: string,
): Promise<string> {
  return step(workspace, "sdu21/sciad", async (folder) => {
    await mkdir(folder, { recursive: true });
    const groups = await jsonStep(workspace, "sdu21/groups.json", () =>
      crossValidatedGroups(workspace, data, start),
    );
    const counts = new Map<string, number>();
    for (const { expansion } of groups) counts.set(expansion, (counts.get(expansion) ?? 0) + 1);
    const weighted = groups.map((group) => ({
      ...group,
      weight: counts.get(group.expansion)! ** -BALANCE,
    }));
    await fitNetwork(weighted, { out: join(folder, "model.onnx"), seed: workspace.seed });
    await writeMeta(folder, {
      ...EXAMPLE_RANKER_FORMAT,
      encoders: [{ model: "../twin" }, FROZEN],
    } satisfies ExampleRankerMeta);
  });
}

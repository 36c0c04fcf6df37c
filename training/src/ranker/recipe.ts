import { copyFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Lexicon, RANKER_FORMAT, type RankerMeta, rankerFeatures } from "@sdu/tagger/training";
import { type Random, seededRandom } from "@sdu/text";
import { readAbstracts, readMed1250 } from "../corpus.js";
import { fitTrees, type OptionGroup } from "../option-ranker.js";
import { pick, sample } from "../sampling.js";
import { jsonStep, step, type Workspace, writeMeta } from "../workspace.js";
import { labelByConsensus } from "./consensus.js";
import { isPositive, type RankerExample, sliceOf } from "./example.js";
import { exampleGroups, type Group, goldGroups } from "./groups.js";
import { lowerCased, mismatched, relaidOut } from "./synthetic.js";

/** Like the other settings here, chosen by cross-validation on the odd ids. */
const THRESHOLD = 0.55;

/** The corpus's own examples, and those that are made from them. */
function* silverGroups(examples: readonly RankerExample[], random: Random): Generator<Group> {
  const positives = examples
    .filter(isPositive)
    .map((example) => (random() < 0.6 ? lowerCased(example) : example));
  for (const example of examples) if (!isPositive(example)) yield* exampleGroups(example);
  for (const example of positives) yield* exampleGroups(example);
  const moved = sample(positives, 15_000, random).map((example) => relaidOut(example, random));
  for (const example of moved) yield* exampleGroups(example);
  for (const example of [...sample(positives, 15_000, random), ...moved.slice(0, 8000)]) {
    const other = pick(positives, random);
    // With the same initial, the other short form could well be a right one.
    const initial = (of: RankerExample): string => sliceOf(of, of.shortForm)[0]!.toLowerCase();
    if (initial(other) !== initial(example)) yield* exampleGroups(mismatched(example, other));
  }
}

/** Trains the pair ranker on arXiv's training split and MED1250's odd ids, and returns its folder. */
export function trainRanker(workspace: Workspace, lexiconFile: string): Promise<string> {
  const { data, seed } = workspace;
  return step(workspace, "ranker", async (folder) => {
    await mkdir(folder, { recursive: true });
    await copyFile(lexiconFile, join(folder, "lexicon.json"));
    const lexicon = await Lexicon.load(folder);
    const examples = await jsonStep(workspace, "consensus.json", () =>
      labelByConsensus(readAbstracts(data, ["train"]), { lexicon, random: seededRandom(seed) }),
    );
    const gold = (await readMed1250(data, "odd")).flatMap(goldGroups);
    const random = seededRandom(seed);
    function* described(
      groups: Iterable<Group>,
      weight: (group: Group) => number,
    ): Generator<OptionGroup> {
      for (const group of groups) {
        const share = weight(group);
        if (share > 0)
          yield {
            answer: group.answer,
            weight: share,
            features: rankerFeatures(group.choice, lexicon),
          };
      }
    }
    // MED1250 has little but brackets, so some of the rest stays in the tuning data, lest it be forgotten.
    const reminder = ({ choice }: Group): number =>
      choice.layout === "bracketed"
        ? 0.03 * Number(random() < 0.03)
        : 0.3 * Number(random() < 0.15);
    const tuning = [
      ...described(gold, () => 1),
      ...described(silverGroups(examples, random), reminder),
    ];
    const silver = described(silverGroups(examples, random), () => 1);
    await fitTrees(silver, {
      out: join(folder, "model.onnx"),
      seed,
      trees: 120,
      leaves: 31,
      tuning,
    });
    await writeMeta(folder, { ...RANKER_FORMAT, threshold: THRESHOLD } satisfies RankerMeta);
  });
}

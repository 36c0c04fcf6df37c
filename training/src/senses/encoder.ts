import { senseExamples } from "@sdu/aux-data";
import type { Usage } from "@sdu/disambiguator";
import { contextOf } from "@sdu/disambiguator/training";
import { fitSif, saveStaticModel } from "@sdu/encoders";
import type { Lexicon } from "@sdu/tagger/training";
import {
  expansionKey,
  findOverlap,
  overlaps,
  type Random,
  seededRandom,
  splitSentences,
} from "@sdu/text";
import { readAbstracts } from "../corpus.js";
import type { MinedCorpus } from "../mined.js";
import { pick } from "../sampling.js";
import { step, type Workspace } from "../workspace.js";
import { type TwinExample, trainTwinStatic } from "./twins.js";
import { miniLmVectors } from "./word-vectors.js";

/** The share of contexts that are cut to one sentence, since users' texts can be that short. */
export const SENTENCE_SHARE = 0.2;
const MOST_EXAMPLES_A_MEANING = 200;
/** Word frequencies settle long before all the abstracts are counted. */
const SIF_ABSTRACTS_SHARE = 0.25;

/** Fits SIF over MiniLM's word vectors to the training split, and returns the encoder's folder. */
export function trainSif(workspace: Workspace, lexicon: Lexicon): Promise<string> {
  return step(workspace, "sif", async (folder) => {
    const random = seededRandom(workspace.seed);
    const texts: string[] = [];
    for await (const { text } of readAbstracts(workspace.data, ["train"]))
      if (random() < SIF_ABSTRACTS_SHARE) texts.push(text);
    await saveStaticModel(folder, await fitSif(await miniLmVectors(workspace, lexicon), texts));
  });
}

/** A usage, cut to one of the sentences that mention its acronym. */
export function oneSentence<T extends Usage>(usage: T, random: Random): T {
  const chosen = pick(usage.mentions, random);
  const sentence = findOverlap(splitSentences(usage.text), chosen)!;
  const mentions = usage.mentions
    .filter((mention) => overlaps(mention, sentence))
    .map(({ start, end }) => ({
      start: start - sentence.start,
      end: Math.min(end, sentence.end) - sentence.start,
    }));
  return { ...usage, text: sentence.text, mentions };
}

/** Trains the default encoder, a twin static network, on the pairs mined from the training split. */
export function trainDefaultEncoder(
  workspace: Workspace,
  sources: { mined: MinedCorpus; sif: string },
): Promise<string> {
  async function* examples(): AsyncGenerator<TwinExample> {
    const random = seededRandom(workspace.seed);
    const counts = new Map<string, number>();
    const isWanted = ({ expansion }: { expansion: string }): boolean => {
      const key = expansionKey(expansion);
      return counts.set(key, (counts.get(key) ?? 0) + 1).get(key)! <= MOST_EXAMPLES_A_MEANING;
    };
    for await (const document of sources.mined(["train"])) {
      for (const example of senseExamples({
        ...document,
        definitions: document.definitions.filter(isWanted),
      })) {
        yield {
          ...example,
          context: contextOf(random() < SENTENCE_SHARE ? oneSentence(example, random) : example),
        };
      }
    }
  }
  return trainTwinStatic(workspace, {
    name: "encoder",
    start: sources.sif,
    examples,
    flags: { epochs: 8, rate: 0.03, most: 48, dropout: 0.35 },
  });
}

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { hideDefinition, type MinedDocument, senseExamples } from "@sdu/aux-data";
import type { Usage } from "@sdu/disambiguator";
import {
  buildSenseIndex,
  ContextReader,
  contextOf,
  type LabelledUsage,
  SENSE_RANKER_FORMAT,
  SenseIndex,
  SenseLister,
  type SenseRankerMeta,
} from "@sdu/disambiguator/training";
import { type Encoder, loadEncoder } from "@sdu/encoders";
import type { Lexicon } from "@sdu/tagger/training";
import { batches, expansionKey, looksLikeShortForm, seededRandom } from "@sdu/text";
import type { MinedCorpus } from "../mined.js";
import { fitTrees, type OptionGroup } from "../option-ranker.js";
import { step, type Workspace, writeMeta } from "../workspace.js";
import { oneSentence, SENTENCE_SHARE } from "./encoder.js";
import { buildRegister } from "./register.js";
import { miniLmVocabulary } from "./word-vectors.js";

/** Chosen on the validation split, for a precision just above 95%. */
const THRESHOLD = 0.62;
/** In real text, an acronym that is never defined is sometimes spelled out somewhere else. */
const SPELLED_OUT_SHARE = 0.2;

/** Builds the sense index of some mined documents. */
export function indexSenses(
  documents: AsyncIterable<MinedDocument>,
  encoder: Encoder,
  lexicon: Lexicon,
): Promise<SenseIndex> {
  async function* examples(): AsyncGenerator<LabelledUsage> {
    for await (const document of documents) {
      // Only what has the shape of an acronym is ever looked up.
      yield* senseExamples(document).filter(({ shortForm }) => looksLikeShortForm(shortForm));
    }
  }
  return buildSenseIndex(examples(), { encoder, words: lexicon.table.words() });
}

/**
 * Trains the trees that choose a meaning or `unknown`, and returns their folder. They learn from
 * the validation split with its definitions hidden, against an index of the training split.
 */
export function trainSenseRanker(
  workspace: Workspace,
  sources: { mined: MinedCorpus; encoder: string; lexicon: Lexicon },
): Promise<string> {
  return step(workspace, "sense-ranker", async (folder) => {
    const encoder = await loadEncoder(sources.encoder);
    const saved = await step(workspace, "train-index", async (to) =>
      (await indexSenses(sources.mined(["train"]), encoder, sources.lexicon)).save(to),
    );
    const index = await SenseIndex.load(saved, encoder);
    const words = sources.lexicon.table.words().join(" ");
    const lister = new SenseLister(index, encoder, new ContextReader(sources.lexicon.table));
    const groups: OptionGroup[] = [];
    for await (const batch of batches(
      hiddenDefinitions(sources.mined(["validation"]), workspace.seed),
      { limit: 256 },
    )) {
      const contexts = batch.map(contextOf);
      const vectors = await encoder.encode(contexts);
      const queries = batch.map((usage, at) => ({
        ...usage,
        context: contexts[at]!,
        vector: vectors[at]!,
      }));
      for (const [at, { senses, features }] of (await lister.list(queries)).entries()) {
        const answer = senses.findIndex(
          ({ expansion }) => expansionKey(expansion) === batch[at]!.meaning,
        );
        if (senses.length > 0) groups.push({ features, answer, weight: 1 });
      }
    }
    await mkdir(folder, { recursive: true });
    await fitTrees(groups, {
      out: join(folder, "model.onnx"),
      seed: workspace.seed,
      trees: 150,
      leaves: 6,
    });
    const register = buildRegister(sources.lexicon, await miniLmVocabulary());
    for (const [name, value] of Object.entries({ register, words })) {
      await writeFile(join(folder, `${name}.json.gz`), gzipSync(JSON.stringify(value)));
    }
    await writeMeta(folder, {
      ...SENSE_RANKER_FORMAT,
      threshold: THRESHOLD,
    } satisfies SenseRankerMeta);
  });
}

async function* hiddenDefinitions(
  documents: AsyncIterable<MinedDocument>,
  seed: number,
): AsyncGenerator<Usage & { meaning: string }> {
  const random = seededRandom(seed);
  for await (const { text, definitions } of documents) {
    for (const definition of definitions) {
      const hidden = hideDefinition(text, definition, {
        keepOtherUses: random() < SPELLED_OUT_SHARE,
      });
      if (hidden.mentions.length === 0) continue;
      const usage = {
        ...hidden,
        shortForm: definition.shortForm.text,
        meaning: expansionKey(definition.expansion),
      };
      yield random() < SENTENCE_SHARE ? oneSentence(usage, random) : usage;
    }
  }
}

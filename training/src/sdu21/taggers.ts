import { readSciAi } from "../corpus.js";
import { folderName } from "../pretrained.js";
import { type CompactRun, trainCompact } from "../tagger/compact.js";
import type { LabelledSentence } from "../tagger/sequences.js";
import { trainTransformer } from "../tagger/transformer.js";
import type { Workspace } from "../workspace.js";

/** The folders of the taggers behind the rows of the paper's table. */
export interface TableTaggers {
  readonly sciai: string;
  readonly auxai: string;
  /** Runs with different settings. The first stands for the row, and all are in the ensemble. */
  readonly auxaiThenSciai: readonly string[];
}

/** Chosen on a fifth of SciAI's training split. */
const FINE_TUNINGS: readonly Pick<CompactRun, "flags" | "withoutHints">[] = [
  { withoutHints: 0, flags: { epochs: 4, rate: 0.002, dropout: 0.15, adversary: 2 } },
  { withoutHints: 0.3, flags: { epochs: 4, rate: 0.003, dropout: 0.1, adversary: 3 } },
];

/** Trains the compact taggers of `@sdu/model-sdu21`. `auxai` is the default tagger's training folder. */
export async function trainCompactTaggers(
  workspace: Workspace,
  sources: { ranker: string; auxai: string },
): Promise<TableTaggers> {
  const { ranker, auxai } = sources;
  const sentences = (): Promise<LabelledSentence[]> => readSciAi(workspace.data, "train");
  const auxaiThenSciai: string[] = [];
  for (const [index, { withoutHints, flags }] of FINE_TUNINGS.entries()) {
    const name = `sdu21/auxai-sciai-${index + 1}`;
    const own = { ...flags, start: auxai, seed: workspace.seed + index };
    auxaiThenSciai.push(
      await trainCompact(workspace, { name, ranker, sentences, withoutHints, flags: own }),
    );
  }
  const flags = { epochs: 5, dropout: 0.1, adversary: 2 };
  const sciai = await trainCompact(workspace, {
    name: "sdu21/sciai",
    ranker,
    sentences,
    withoutHints: 0.1,
    flags,
  });
  return { sciai, auxai, auxaiThenSciai };
}

export interface TransformerSettings {
  /** A Hugging Face id or a folder. */
  readonly encoder: string;
  readonly auxai: () => Promise<readonly LabelledSentence[]>;
  readonly epochs: number;
  readonly rate: number;
}

/** Trains the same rows with a transformer, as the paper does. */
export async function trainTransformerTaggers(
  workspace: Workspace,
  settings: TransformerSettings & { auxaiName: string },
): Promise<TableTaggers> {
  const { encoder, epochs, rate } = settings;
  const run = (
    name: string,
    sentences: TransformerSettings["auxai"],
    flags: { epochs: number; start?: string },
  ): Promise<string> =>
    trainTransformer(workspace, {
      name: `${folderName(encoder)}/${name}-epochs${epochs}-rate${rate}`,
      encoder,
      sentences,
      flags: { rate, ...flags },
    });
  const labelled = (): Promise<LabelledSentence[]> => readSciAi(workspace.data, "train");
  const sciai = await run("sciai", labelled, { epochs });
  const auxai = await run(settings.auxaiName, settings.auxai, { epochs: 1 });
  return {
    sciai,
    auxai,
    auxaiThenSciai: [await run(`${settings.auxaiName}-sciai`, labelled, { epochs, start: auxai })],
  };
}

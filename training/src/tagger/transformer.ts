import { cp } from "node:fs/promises";
import { join } from "node:path";
import { loadTransformerInputs } from "@sdu/runtime";
import { pieceWindows, TRANSFORMER_FORMAT } from "@sdu/tagger/training";
import { LABELS } from "@sdu/text";
import { pretrainedFiles } from "../pretrained.js";
import { step, type Workspace, writeMeta } from "../workspace.js";
import {
  fitSequences,
  IGNORED,
  type LabelledSentence,
  labelIds,
  type Sequence,
} from "./sequences.js";

export interface TransformerRun {
  /** Its folder in the workspace. */
  readonly name: string;
  /** The Hugging Face id or the folder of the pretrained encoder. */
  readonly encoder: string;
  readonly sentences: () => Promise<readonly LabelledSentence[]>;
  /** The flags of `sdu_training.transformer`. `start` is an earlier run to go on from. */
  readonly flags: { epochs: number; rate: number; start?: string; seed?: number };
}

/** Fine-tunes a transformer as a tagger, and returns a folder that `loadTagger` opens. */
export function trainTransformer(workspace: Workspace, run: TransformerRun): Promise<string> {
  return step(workspace, run.name, async (out) => {
    const files = await pretrainedFiles(workspace, run.encoder);
    const inputs = await loadTransformerInputs(files);
    const sequences = (await run.sentences()).flatMap((sentence) => {
      const wordLabels = labelIds(sentence);
      return pieceWindows(sentence.tokens, inputs).map(({ ids, heads }): Sequence => {
        const pieces = inputs.wrap(ids);
        const labels = pieces.map(() => IGNORED);
        for (const [word, position] of heads) labels[position] = wordLabels[word]!;
        return { inputs: pieces.flat(), labels };
      });
    });
    const flags = {
      seed: workspace.seed,
      labels: LABELS.join(),
      ...run.flags,
      start: run.flags.start ?? run.encoder,
    };
    await fitSequences("transformer", sequences, { out, flags });
    for (const file of ["tokenizer.json", "tokenizer_config.json"])
      await cp(join(files, file), join(out, file));
    await writeMeta(out, { ...TRANSFORMER_FORMAT, encoder: run.encoder });
  });
}

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type FocusedText, type StaticModel, saveStaticModel } from "@sdu/encoders";
import {
  PLACE_COUNT,
  piecesAround,
  placeWords,
  quantize,
  readStaticModel,
  TRANSFORMER_FORMAT,
} from "@sdu/encoders/training";
import { createWordPieces, loadTransformerInputs } from "@sdu/runtime";
import { expansionKey, shortFormKey } from "@sdu/text";
import { pretrainedFiles } from "../pretrained.js";
import { runPython } from "../python.js";
import { type Column, concatenate, writeTensors } from "../tensors.js";
import { step, type Workspace, writeMeta } from "../workspace.js";

/** A context of an acronym whose meaning is known. */
export interface TwinExample {
  readonly shortForm: string;
  readonly expansion: string;
  readonly context: FocusedText;
}

export interface TwinRun {
  /** Its folder in the workspace. */
  readonly name: string;
  /** The encoder to start from. */
  readonly start: string;
  readonly examples: () => AsyncIterable<TwinExample> | Iterable<TwinExample>;
  /** `most` is the most examples of one meaning in an epoch. */
  readonly flags: { epochs: number; rate: number; most: number; dropout?: number };
}

/** Two numbers for each piece of a text. */
type Featurize = (text: FocusedText) => Int32Array;

/** Trains a twin static encoder, starting from a static encoder's folder, and returns its own. */
export function trainTwinStatic(workspace: Workspace, run: TwinRun): Promise<string> {
  return step(workspace, run.name, async (out) => {
    const { model } = await readStaticModel(run.start);
    const { tokenizer, table } = model;
    const { dimensions, scales, values } = table;
    const pieces = createWordPieces(tokenizer);
    const featurize: Featurize = (text) => {
      const rows: number[] = [];
      for (const { word, place } of placeWords(text))
        for (const piece of pieces.encode(word)) rows.push(piece, place);
      return Int32Array.from(rows);
    };
    await fitTwins("twin_static", run, featurize, {
      out,
      flags: { seed: workspace.seed },
      extra: {
        table: {
          data: Float32Array.from(
            values,
            (value, at) => value * scales[Math.floor(at / dimensions)]!,
          ),
          width: dimensions,
        },
        places: {
          data: Float32Array.from(
            model.places?.flat() ?? new Array(PLACE_COUNT * dimensions).fill(1),
          ),
          width: dimensions,
        },
      },
    });
    const { buffer, byteOffset, length } = await readFile(join(out, "weights.bin"));
    const weights = new Float32Array(buffer, byteOffset, length / 4);
    const places: StaticModel["places"] = Array.from({ length: PLACE_COUNT }, (_, place) =>
      Array.from(
        weights.subarray(values.length + place * dimensions).subarray(0, dimensions),
        (weight) => Number(weight.toPrecision(4)),
      ),
    );
    await saveStaticModel(out, {
      tokenizer,
      table: quantize(weights.subarray(0, values.length), dimensions),
      places,
    });
    await rm(join(out, "weights.bin"));
  });
}

/** What a twin transformer reads of a context. A sentence seldom has more. */
const TWIN_PIECES = 62;

/** Trains a transformer, named by its Hugging Face id, as a twin network, and returns a folder that `loadEncoder` opens. */
export function trainTwinTransformer(workspace: Workspace, run: TwinRun): Promise<string> {
  return step(workspace, run.name, async (out) => {
    const files = await pretrainedFiles(workspace, run.start);
    const inputs = await loadTransformerInputs(files);
    const capacity = Math.min(TWIN_PIECES, inputs.capacity);
    const featurize: Featurize = (text) =>
      Int32Array.from(inputs.wrap(piecesAround(text, inputs, capacity)).flat());
    await fitTwins("twin_transformer", run, featurize, {
      out,
      flags: { seed: workspace.seed, start: run.start },
    });
    await writeMeta(out, { ...TRANSFORMER_FORMAT, encoder: run.start });
    await cp(join(files, "tokenizer.json"), join(out, "tokenizer.json"));
    await writeFile(
      join(out, "sentence_bert_config.json"),
      JSON.stringify({ max_seq_length: capacity + inputs.wrap([]).length }),
    );
  });
}

async function fitTwins(
  module: string,
  run: TwinRun,
  featurize: Featurize,
  options: { out: string; flags: Record<string, string | number>; extra?: Record<string, Column> },
): Promise<void> {
  const [acronymIds, meaningIds] = [new Map<string, number>(), new Map<string, number>()];
  const idOf = (ids: Map<string, number>, key: string): number =>
    ids.get(key) ?? ids.set(key, ids.size).size - 1;
  const [acronyms, meanings]: [number[], number[]] = [[], []];
  const [contexts, glosses]: [Int32Array[], Int32Array[]] = [[], []];
  for await (const { shortForm, expansion, context } of run.examples()) {
    const meaning = idOf(meaningIds, expansionKey(expansion));
    glosses[meaning] ??= featurize({ text: expansion, focus: [] });
    contexts.push(featurize(context));
    acronyms.push(idOf(acronymIds, shortFormKey(shortForm)));
    meanings.push(meaning);
  }
  const { out, flags, extra } = options;
  const lengthsOf = (texts: readonly Int32Array[]): Column => ({
    data: Int32Array.from(texts, ({ length }) => length / 2),
  });
  const tensors = join(out, "data.safetensors");
  await mkdir(out, { recursive: true });
  await writeTensors(tensors, {
    contexts: { data: concatenate(contexts, Int32Array), width: 2 },
    contextLengths: lengthsOf(contexts),
    glosses: { data: concatenate(glosses, Int32Array), width: 2 },
    glossLengths: lengthsOf(glosses),
    acronyms: { data: Int32Array.from(acronyms) },
    meanings: { data: Int32Array.from(meanings) },
    ...extra,
  });
  await runPython(module, { tensors, out, ...flags, ...run.flags });
  await Promise.all([tensors, join(out, "checkpoint.pt")].map((file) => rm(file)));
}

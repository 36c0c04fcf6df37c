import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { readDocuments, readRecords, readText } from "@sdu/documents";
import { parseSciAd, parseSciAdDictionary, type SciAdExample } from "@sdu/eval";
import { cacheFolder, saveWhole } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import { type AuxAdExample, buildAuxAd } from "./auxad.js";

/** All that a system for SciAD may learn from. */
export interface SciAdData {
  /** The candidate expansions of each acronym. */
  readonly dictionary: ReadonlyMap<string, readonly string[]>;
  readonly train: readonly Required<SciAdExample>[];
  /** The file that `train` came from. */
  readonly trainFile: string;
  /** AuxAD with all its extra kinds, built from the abstracts for this dictionary. */
  readonly auxiliary: readonly AuxAdExample[];
}

const KINDS = { gloss: 1, auxad: 100, substituted: 150, document: 12 };

function find(data: string, names: readonly string[], command: string): string {
  const path = names.map((name) => join(data, name)).find(existsSync);
  if (path) return path;
  throw new SduError("UNREADABLE_INPUT", `${join(data, names[0]!)} is missing.`, {
    remedy: `Get it with sdu data ${command}, or name another data folder.`,
  });
}

/** The training split of a data folder: the official `train.json` whenever it is there, and else `train-partial.json`. */
export async function readSciAdTrain(
  data: string,
): Promise<Pick<SciAdData, "train" | "trainFile">> {
  const trainFile = find(data, ["sciad/train.json", "sciad/train-partial.json"], "fetch");
  const train = parseSciAd(await readText(trainFile), trainFile);
  if (train.every((example): example is Required<SciAdExample> => example.expansion !== undefined))
    return { train, trainFile };
  throw new SduError("INVALID_INPUT", `${trainFile} has examples without an expansion.`, {
    remedy: "Give the labelled training split.",
  });
}

/** Reads `sciad/diction.json`, the training split and `arxiv/` of a data folder. AuxAD is built once, and cached. */
export async function readSciAdData(
  data: string,
  options: { cacheDir?: string; onStep?: (step: string) => void; signal?: AbortSignal } = {},
): Promise<SciAdData> {
  const dictionaryFile = find(data, ["sciad/diction.json"], "fetch");
  const dictionary = parseSciAdDictionary(await readText(dictionaryFile), dictionaryFile);
  const training = await readSciAdTrain(data);
  const arxiv = find(data, ["arxiv"], "harvest");
  const pairs = [...dictionary].flatMap(([shortForm, expansions]) =>
    expansions.map((expansion) => ({ shortForm, expansion })),
  );

  const names = (await readdir(arxiv, { recursive: true })).sort();
  const sizes = await Promise.all(names.map(async (name) => (await stat(join(arxiv, name))).size));
  const key = createHash("sha256")
    .update(JSON.stringify([KINDS, pairs, names, sizes]))
    .digest("hex")
    .slice(0, 16);
  const cached = join(options.cacheDir ?? cacheFolder(), "auxad", `${key}.jsonl`);
  if (!existsSync(cached)) {
    options.onStep?.(`Building AuxAD from ${arxiv}`);
    async function* lines(): AsyncGenerator<string> {
      const corpus = readDocuments(arxiv, { signal: options.signal });
      for await (const example of buildAuxAd(corpus, { pairs, kinds: KINDS }))
        yield `${JSON.stringify(example)}\n`;
    }
    await saveWhole(lines(), cached);
  }
  const auxiliary: AuxAdExample[] = [];
  for await (const { fields } of readRecords(cached))
    auxiliary.push(fields as unknown as AuxAdExample);
  return { dictionary, ...training, auxiliary };
}

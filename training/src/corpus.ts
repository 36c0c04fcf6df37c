import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Document, readDocuments, readText } from "@sdu/documents";
import {
  type BiocDocument,
  parseBioc,
  parseSciAd,
  parseSciAi,
  type SciAdExample,
  type SciAiExample,
} from "@sdu/eval";
import { SduError } from "@sdu/text";

export type Split = "train" | "validation" | "test";

/** The split of an abstract, by a hash of its id: 2% for measuring, and 6% for choosing settings. */
export function splitOf(id: string | number): Split {
  const bucket =
    createHash("sha256")
      .update(String(id).replace(/^arXiv:/, ""))
      .digest()
      .readUInt32BE() % 50;
  return bucket === 0 ? "test" : bucket <= 3 ? "validation" : "train";
}

/** The path of a data set in the data folder. Throws if it is not there. */
export function dataPath(data: string, name: string): string {
  const path = join(data, name);
  if (existsSync(path)) return path;
  throw new SduError("UNREADABLE_INPUT", `${path} is missing.`, {
    remedy: name.startsWith("sci")
      ? "Get it with sdu data fetch, or name its folder with --data."
      : "Name its folder with --data; docs/data.md says where to get it.",
  });
}

/** Streams the arXiv abstracts of the given splits, with ids such as `arXiv:2403.01234`. */
export async function* readAbstracts(
  data: string,
  splits: readonly Split[],
): AsyncGenerator<Document> {
  for await (const { id, text } of readDocuments([dataPath(data, "arxiv")])) {
    if (splits.includes(splitOf(id))) yield { id: `arXiv:${id}`, text };
  }
}

/** MED1250's records with odd ids, for training, or with even ids, for measuring. */
export async function readMed1250(data: string, ids: "odd" | "even"): Promise<BiocDocument[]> {
  const xml = await readFile(dataPath(data, "med1250/Ab3P_bioc_gold.xml"), "utf8");
  return parseBioc(xml).filter(({ id }) => Number(id) % 2 === (ids === "odd" ? 1 : 0));
}

/** A labelled split of SciAI. */
export async function readSciAi(
  data: string,
  split: "train" | "dev",
): Promise<Required<SciAiExample>[]> {
  const path = dataPath(data, `sciai/${split}.json`);
  const examples = parseSciAi(await readText(path), path);
  if (examples.every((example): example is Required<SciAiExample> => example.labels !== undefined))
    return examples;
  throw new SduError("INVALID_INPUT", `${path} has no labels.`, {
    remedy: "Fetch it again with sdu data fetch.",
  });
}

/** A file in the format of SciAD, by its path in the data folder. */
export async function readSciAd(data: string, name: string): Promise<SciAdExample[]> {
  const path = dataPath(data, name);
  return parseSciAd(await readText(path), path);
}

import { fileURLToPath } from "node:url";
import { parseDictionary } from "@sdu/disambiguator";
import { type Gloss, indexGlosses } from "@sdu/disambiguator/training";
import { readText } from "@sdu/documents";
import { loadEncoder } from "@sdu/encoders";
import { PairRanker, sectionsOf } from "@sdu/tagger/training";
import { isRomanNumeral, looksLikeShortForm, meaningKey } from "@sdu/text";
import { dataPath } from "../corpus.js";
import { step, type Workspace } from "../workspace.js";
import { readSynsets } from "./wordnet.js";

/**
 * The odds of a meaning against "not in the lists", before its context is seen. They are set by
 * judgement: a reader assumes the everyday meaning, and one of NASA's only in a text that fits it.
 */
const WEIGHTS = { everyday: 30, everydayOther: 12, wordNet: 0.5, nasa: 0.0002 };

async function everydayGlosses(): Promise<Gloss[]> {
  const file = fileURLToPath(new URL("../../lists/everyday.csv", import.meta.url));
  return parseDictionary(await readText(file), file).map((entry, index, all) => ({
    ...entry,
    source: "everyday list",
    weight:
      all[index - 1]?.shortForm === entry.shortForm ? WEIGHTS.everydayOther : WEIGHTS.everyday,
  }));
}

/** Every pairing of an acronym with another word of its synset. */
async function wordNetGlosses(): Promise<Gloss[]> {
  return (await readSynsets()).flatMap(({ words, gloss }) =>
    words.flatMap((shortForm) =>
      words
        .filter((expansion) => expansion.length > shortForm.length + 3)
        .map((expansion) => ({
          shortForm,
          expansion,
          description: gloss,
          source: "WordNet",
          weight: WEIGHTS.wordNet,
        })),
    ),
  );
}

async function nasaGlosses(data: string): Promise<Gloss[]> {
  const file = dataPath(data, "lists/nasa.jsonl.gz");
  return parseDictionary(await readText(file), file).map((entry) => ({
    ...entry,
    source: "NASA list",
    weight: WEIGHTS.nasa,
  }));
}

/** The glosses whose expansions the pair ranker takes, whole, for definitions of their acronyms. */
async function spelledOut(all: readonly Gloss[], ranker: PairRanker): Promise<Gloss[]> {
  const glosses = all.filter(
    ({ shortForm }) =>
      looksLikeShortForm(shortForm) && !shortForm.includes(" ") && !isRomanNumeral(shortForm),
  );
  const texts = glosses.map(({ shortForm, expansion }) => `${expansion} (${shortForm})`);
  const found = await ranker.define(texts.map(sectionsOf));
  return glosses.filter(({ expansion }, index) =>
    found[index]!.some(({ longForm }) => longForm.text === expansion),
  );
}

/** Indexes the general lists, and returns the index's folder. A meaning comes from the first list that has it. */
export function indexLists(
  workspace: Workspace,
  sources: { encoder: string; ranker: string },
): Promise<string> {
  return step(workspace, "lists", async (folder) => {
    const ranker = await PairRanker.load(sources.ranker);
    const everyday = await everydayGlosses();
    const others = await spelledOut(
      [...(await wordNetGlosses()), ...(await nasaGlosses(workspace.data))],
      ranker,
    );
    await ranker.close();
    const seen = new Set<string>();
    const glosses = [...everyday, ...others].filter(({ shortForm, expansion }) => {
      const key = meaningKey(shortForm, expansion);
      return !seen.has(key) && seen.add(key);
    });
    await (await indexGlosses(glosses, await loadEncoder(sources.encoder))).save(folder);
  });
}

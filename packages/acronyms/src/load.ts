import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type DictionaryEntry,
  type DisambiguatorOptions,
  loadDisambiguator,
  parseDictionary,
} from "@sdu/disambiguator";
import { type ReadOptions, readText } from "@sdu/documents";
import { loadTagger } from "@sdu/tagger";
import { SduError } from "@sdu/text";
import { Acronyms } from "./acronyms.js";

/** The path of a CSV, TSV or JSON file, or one entry. */
export type DictionarySource = string | DictionaryEntry;

export interface LoadOptions
  extends Pick<ReadOptions, "encoding">,
    Pick<DisambiguatorOptions, "index" | "defaultIndex"> {
  /** A folder laid out like that of `@sdu/model-en`, the default; or a tagger to use with its index. */
  readonly model?: string;
  /** Your own meanings. They outrank the model's, but not a text's own definitions. */
  readonly dictionary?: DictionarySource | readonly DictionarySource[];
}

/** The entries of some dictionaries, in order. `encoding` is that of their files. */
export async function readDictionaries(
  sources: readonly DictionarySource[],
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<DictionaryEntry[]> {
  const read = async (source: DictionarySource): Promise<DictionaryEntry[]> => {
    if (typeof source === "string") return parseDictionary(await readText(source, options), source);
    if (source?.shortForm && source.expansion) return [source];
    throw new SduError("INVALID_ARGUMENT", `${JSON.stringify(source)} is not a dictionary entry.`, {
      remedy: "Give the path of a file, or {shortForm, expansion}.",
    });
  };
  return (await Promise.all(sources.map(read))).flat();
}

/** The model, if it is more than a tagger. One with only some of these parts is incomplete, and says so. */
export function retrievalModel(model: string | undefined): string | undefined {
  const parts = ["encoder", "index", "lists", "sense-ranker"];
  return model && parts.some((part) => existsSync(join(model, part))) ? model : undefined;
}

/** Loads the models. The default ones are installed with the package, so nothing is downloaded. */
export async function load(options: LoadOptions = {}): Promise<Acronyms> {
  const { model, index, defaultIndex } = options;
  const dictionary = await readDictionaries([options.dictionary ?? []].flat(), options);
  const disambiguator = await loadDisambiguator({
    model: retrievalModel(model),
    dictionary,
    index,
    defaultIndex,
  });
  try {
    const shortForms = dictionary
      .map(({ shortForm }) => shortForm)
      .concat(disambiguator.learnedForms);
    return new Acronyms(await loadTagger({ model, shortForms }), disambiguator);
  } catch (error) {
    await disambiguator.close();
    throw error;
  }
}

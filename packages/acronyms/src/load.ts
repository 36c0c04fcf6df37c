import { existsSync } from "node:fs";
import { join } from "node:path";
import { type DictionaryEntry, loadDisambiguator, parseDictionary } from "@sdu/disambiguator";
import { type ReadOptions, readText } from "@sdu/documents";
import { loadTagger } from "@sdu/tagger";
import { SduError } from "@sdu/text";
import { Acronyms } from "./acronyms.js";

/** The path of a CSV, TSV or JSON file, or one entry. */
export type DictionarySource = string | DictionaryEntry;

export interface LoadOptions extends Pick<ReadOptions, "encoding"> {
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

/** Whether a model is more than a tagger. One with only some of these parts is incomplete, and says so. */
function retrieves(model: string): boolean {
  return ["encoder", "index", "lists", "sense-ranker"].some((part) =>
    existsSync(join(model, part)),
  );
}

/** Loads the models. The default ones are installed with the package, so nothing is downloaded. */
export async function load(options: LoadOptions = {}): Promise<Acronyms> {
  const { model } = options;
  const dictionary = await readDictionaries([options.dictionary ?? []].flat(), options);
  const [tagger, disambiguator] = await Promise.all([
    loadTagger({ model, shortForms: dictionary.map(({ shortForm }) => shortForm) }),
    loadDisambiguator({ model: model && retrieves(model) ? model : undefined, dictionary }),
  ]);
  return new Acronyms(tagger, disambiguator);
}

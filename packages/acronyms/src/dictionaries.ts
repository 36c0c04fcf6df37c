import { type DictionaryEntry, parseDictionary } from "@sdu/disambiguator";
import { type ReadOptions, readText } from "@sdu/documents";
import { SduError } from "@sdu/text";

/** The path of a CSV, TSV or JSON file, or one entry. */
export type DictionarySource = string | DictionaryEntry;

/** The entries of some dictionaries, in order. `encoding` is that of their files. */
export async function readDictionaries(
  sources: DictionarySource | readonly DictionarySource[],
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<DictionaryEntry[]> {
  const read = async (source: DictionarySource): Promise<DictionaryEntry[]> => {
    if (typeof source === "string") return parseDictionary(await readText(source, options), source);
    if (source?.shortForm && source.expansion) return [source];
    throw new SduError("INVALID_ARGUMENT", `${JSON.stringify(source)} is not a dictionary entry.`, {
      remedy: "Give the path of a file, or {shortForm, expansion}.",
    });
  };
  return (await Promise.all([sources].flat().map(read))).flat();
}

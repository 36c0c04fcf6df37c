import type { DictionaryEntry } from "@sdu/disambiguator";

/** The entries of some dictionary files, in order. */
export async function readDictionaries(files: readonly string[]): Promise<DictionaryEntry[]> {
  const [{ parseDictionary }, { readText }] = await Promise.all([
    import("@sdu/disambiguator"),
    import("@sdu/documents"),
  ]);
  return (
    await Promise.all(files.map(async (file) => parseDictionary(await readText(file), file)))
  ).flat();
}

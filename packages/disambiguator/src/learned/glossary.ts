import { meaningKey } from "@sdu/text";
import type { DictionaryEntry } from "../dictionary.js";
import { commonSpelling } from "./spelling.js";
import { type LearnedRow, openLearnedStore } from "./store.js";

/** A meaning that an index has learned. It also serves as an entry of a dictionary. */
export interface LearnedMeaning extends DictionaryEntry {
  /** One for each document that defines it, as an answer would cite it. */
  readonly sources: readonly string[];
}

/** Every meaning of the index in a folder or at a `postgres://` URL: by short form, the commonest first. */
export async function readLearnedGlossary(
  place: string,
  options: { signal?: AbortSignal } = {},
): Promise<LearnedMeaning[]> {
  const store = await openLearnedStore(place, options);
  const meanings = new Map<string, LearnedRow[]>();
  for (const row of await store.items().finally(() => store.close())) {
    const key = meaningKey(row.shortForm, row.expansion);
    if (!meanings.get(key)?.push(row)) meanings.set(key, [row]);
  }
  const { compare } = new Intl.Collator("en");
  return [...meanings.values()]
    .map((rows) => ({
      shortForm: rows[0]!.shortForm,
      expansion: commonSpelling(rows),
      sources: rows.map(({ source }) => source),
    }))
    .sort((a, b) => compare(a.shortForm, b.shortForm) || b.sources.length - a.sources.length);
}

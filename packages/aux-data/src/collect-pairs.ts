import { detach, isRomanNumeral, looksLikeShortForm, meaningKey, shortFormKey } from "@sdu/text";
import type { AcronymPair, MinedDocument } from "./mine.js";
import { distinctDefinitions } from "./sense-examples.js";

/** The counted forms that reach `minDocuments`, and that are acronyms wherever they stand, unlike `IV` or `in`. */
export function commonShortForms(
  counts: ReadonlyMap<string, number>,
  minDocuments: number,
): string[] {
  return [...counts.keys()].filter(
    (form) =>
      counts.get(form)! >= minDocuments && looksLikeShortForm(form) && !isRomanNumeral(form),
  );
}

/** The distinct pairs that some documents define, and the short forms that at least `minDocuments` of them define. */
export async function collectPairs(
  documents: AsyncIterable<MinedDocument>,
  options: { minDocuments: number },
): Promise<{ pairs: AcronymPair[]; common: string[] }> {
  const pairs = new Map<string, AcronymPair>();
  const counts = new Map<string, number>();
  for await (const document of documents) {
    for (const definition of distinctDefinitions(document)) {
      const [shortForm, expansion] = [
        detach(shortFormKey(definition.shortForm.text)),
        detach(definition.expansion),
      ];
      // A lone letter and one word, such as "R" and "rate", meet in a document by chance.
      if (shortForm.length > 1)
        pairs.set(meaningKey(definition.shortForm.text, expansion), { shortForm, expansion });
      counts.set(shortForm, (counts.get(shortForm) ?? 0) + 1);
    }
  }
  return { pairs: [...pairs.values()], common: commonShortForms(counts, options.minDocuments) };
}

import type { Tagger } from "@sdu/tagger";
import { batches, type Definition, type MarkedText } from "@sdu/text";

/** A document of a corpus. */
export interface CorpusDocument extends MarkedText {
  readonly id: string | number;
}

export type Corpus = AsyncIterable<CorpusDocument> | Iterable<CorpusDocument>;

/** An acronym and one of its meanings, from any source: a scrape, a list or a mined definition. */
export interface AcronymPair {
  readonly shortForm: string;
  readonly expansion: string;
}

/** A document with its definitions, and the normal spelling of each. */
export interface MinedDocument extends CorpusDocument {
  readonly definitions: readonly (Definition & { readonly expansion: string })[];
}

/** Streams a corpus with the definitions of each document, those that its markup makes too. */
export async function* mineDefinitions(
  corpus: Corpus,
  options: { tagger: Pick<Tagger, "tagAll" | "expansionOf">; signal?: AbortSignal },
): AsyncGenerator<MinedDocument> {
  const { tagger, signal } = options;
  for await (const batch of batches(corpus, {
    limit: 200_000,
    sizeOf: ({ text }) => text.length + 100,
  })) {
    const taggings = await tagger.tagAll(batch, { only: "definitions", signal });
    for (const [index, { id, text, regions }] of batch.entries()) {
      const { definitions } = taggings[index]!;
      const spelled = definitions.map((definition) => ({
        ...definition,
        expansion: tagger.expansionOf(definition),
      }));
      yield { id, text, definitions: spelled, ...(regions && { regions }) };
    }
  }
}

import { linkMentions } from "@sdu/tagger";
import { expansionKey, type Span, shortFormKey } from "@sdu/text";
import type { AcronymPair, MinedDocument } from "./mine.js";

/** An acronym with a known meaning, and where a text uses it in that meaning. */
export interface SenseExample extends AcronymPair {
  /** The id of the document. */
  readonly source: string;
  readonly text: string;
  readonly mentions: readonly Span[];
}

/** An example for each meaning that a document defines, with all the mentions that link to it. */
export function senseExamples(document: MinedDocument): SenseExample[] {
  const { id, text, definitions } = document;
  const expansions = new Map(
    definitions.map(({ shortForm, expansion }) => [shortForm.start, expansion]),
  );
  const examples = new Map<string, SenseExample & { mentions: Span[] }>();
  for (const { mention, definition } of linkMentions(document)) {
    if (!definition) continue;
    const shortForm = shortFormKey(definition.shortForm.text);
    const expansion = expansions.get(definition.shortForm.start)!;
    const key = `${shortForm} ${expansionKey(expansion)}`;
    const example = examples.get(key) ?? {
      shortForm,
      expansion,
      source: String(id),
      text,
      mentions: [],
    };
    example.mentions.push(mention);
    examples.set(key, example);
  }
  return [...examples.values()];
}

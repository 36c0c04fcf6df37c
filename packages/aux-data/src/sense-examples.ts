import { type Span, shortFormKey } from "@sdu/text";
import { definitionKey, type Excerpt, excerpter } from "./excerpts.js";
import { findMentions, hideDefinition } from "./hide-definition.js";
import type { AcronymPair, MinedDocument } from "./mine.js";

/** An acronym with a known meaning, and where a text uses it in that meaning. */
export interface SenseExample extends AcronymPair {
  /** The id of the document. */
  readonly source: string;
  readonly text: string;
  readonly mentions: readonly Span[];
}

/** The first definition of each meaning of each acronym in a document. */
export function distinctDefinitions({ definitions }: MinedDocument): MinedDocument["definitions"] {
  const seen = new Set<string>();
  return definitions.filter((definition) => {
    const key = definitionKey(definition);
    return !seen.has(key) && seen.add(key);
  });
}

/**
 * An example for each meaning that a document defines. The definition is taken out of its text, so
 * that it reads like the texts that it will be compared with: those that do not define the acronym.
 * The text is only the parts of the document that are about the meaning.
 */
export function senseExamples(document: MinedDocument): SenseExample[] {
  const excerptOf = excerpter(document);
  return distinctDefinitions(document).map((definition) => {
    const { text, mention, mentions } = usageOf(excerptOf(definition));
    const shortForm = shortFormKey(definition.shortForm.text);
    const { expansion } = definition;
    return {
      shortForm,
      expansion,
      source: String(document.id),
      text,
      mentions: mentions.length > 0 ? mentions : [mention],
    };
  });
}

/** An entry of a glossary keeps its long form, which may be all the context that it has. */
function usageOf(excerpt: Excerpt): ReturnType<typeof hideDefinition> {
  const { text, shortForm, isEntry } = excerpt;
  return isEntry
    ? { text, mention: shortForm, mentions: findMentions(text, shortForm.text) }
    : hideDefinition(text, excerpt);
}

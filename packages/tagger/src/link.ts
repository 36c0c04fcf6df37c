import { type Definition, type Span, shortFormKey } from "@sdu/text";

/** A mention, with the document's own definition of it if it has one. */
export interface Link {
  readonly mention: Span;
  readonly definition?: Definition;
}

/**
 * Links each short form to the nearest definition of it before it, or else to the first one after
 * it. Plurals link too. Both lists must be in the order of the text, as a tagger returns them.
 */
export function linkMentions(tagging: {
  shortForms: readonly Span[];
  definitions: readonly Definition[];
}): Link[] {
  const { shortForms, definitions } = tagging;
  const current = new Map<string, Definition>();
  for (const definition of definitions.toReversed())
    current.set(shortFormKey(definition.shortForm.text), definition);
  let passed = 0;
  return shortForms.map((mention) => {
    for (; definitions[passed] && definitions[passed]!.shortForm.start <= mention.start; passed++) {
      current.set(shortFormKey(definitions[passed]!.shortForm.text), definitions[passed]!);
    }
    const definition = current.get(shortFormKey(mention.text));
    return definition ? { mention, definition } : { mention };
  });
}

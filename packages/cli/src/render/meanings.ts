import type { Mention } from "@sdu/acronyms";
import { meaningKey, singularShortForm } from "@sdu/text";

/** An entry of the glossary with its mentions, which hold the evidence that the entry lacks. */
export interface Meaning {
  /** In the singular. */
  readonly shortForm: string;
  readonly mentions: [Mention, ...Mention[]];
}

/** Each meaning of each acronym, in the order of their first mentions. */
export function meaningsOf(mentions: readonly Mention[]): Meaning[] {
  const meanings = new Map<string, Meaning>();
  for (const mention of mentions) {
    const key = meaningKey(mention.text, mention.status === "unknown" ? "" : mention.expansion);
    const meaning = meanings.get(key);
    if (meaning) meaning.mentions.push(mention);
    else meanings.set(key, { shortForm: singularShortForm(mention.text), mentions: [mention] });
  }
  return [...meanings.values()];
}

import { expansionKey, shortFormKey, singularShortForm } from "@sdu/text";
import type { GlossaryEntry, Mention } from "./analysis.js";

/** An entry for each meaning of each acronym, in the order of their first mentions. */
export function glossaryOf(mentions: readonly Mention[]): GlossaryEntry[] {
  const entries = new Map<string, GlossaryEntry>();
  for (const mention of mentions) {
    const { status } = mention;
    const key = `${shortFormKey(mention.text)}\n${status === "unknown" ? "" : expansionKey(mention.expansion)}`;
    const shortForm = singularShortForm(mention.text);
    const entry =
      entries.get(key) ??
      (status === "unknown"
        ? { shortForm, status, count: 0 }
        : {
            shortForm,
            expansion: mention.expansion,
            status,
            confidence: mention.confidence,
            count: 0,
          });
    entries.set(key, { ...entry, count: entry.count + 1 });
  }
  return [...entries.values()];
}

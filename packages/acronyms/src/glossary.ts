import { expansionKey, meaningKey, shortFormKey, singularShortForm } from "@sdu/text";
import type { GlossaryEntry, Mention } from "./analysis.js";

/** An entry for each meaning of each acronym, in the order of their first mentions. */
export function glossaryOf(mentions: readonly Mention[]): GlossaryEntry[] {
  const entries = new Map<string, GlossaryEntry & { count: number }>();
  /** The first expansion of each acronym. Most have no other, and so need no normal form of it. */
  const firsts = new Map<string, string>();
  for (const mention of mentions) {
    const expansion = mention.status === "unknown" ? "" : mention.expansion;
    const form = shortFormKey(mention.text);
    const first = firsts.get(form) ?? expansion;
    firsts.set(form, first);
    const isFirst = first === expansion || expansionKey(first) === expansionKey(expansion);
    const key = isFirst ? form : meaningKey(form, expansion);
    const entry = entries.get(key);
    if (entry) {
      entry.count++;
      continue;
    }
    const shortForm = singularShortForm(mention.text);
    entries.set(
      key,
      mention.status === "unknown"
        ? { shortForm, status: mention.status, count: 1 }
        : {
            shortForm,
            expansion,
            status: mention.status,
            confidence: mention.confidence,
            count: 1,
          },
    );
  }
  return [...entries.values()];
}

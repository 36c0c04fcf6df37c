import { expansionKey } from "@sdu/text";
import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

/** Reports the first definition of each meaning but the first. A glossary's entries count. */
export const conflictingMeanings: Check =
  ({ layout }) =>
  ({ shortForm, definitions, entries }) => {
    const [first, ...others] = [...definitions, ...entries]
      .filter(({ shortForm }) => !layout.isIn(shortForm, "references", "contents"))
      .sort((a, b) => a.shortForm.start - b.shortForm.start);
    if (!first) return [];
    const firstKey = expansionKey(first.longForm.text);
    const seen = new Set<string>();
    return others.flatMap(({ shortForm: site, longForm }) => {
      const key = expansionKey(longForm.text);
      // One that only adds words is the same meaning, told more fully.
      if (seen.has(key) || key.includes(firstKey) || firstKey.includes(key)) return [];
      seen.add(key);
      const message = `${shortForm} is defined as ${quote(longForm.text)}, but earlier as ${quote(first.longForm.text)}.`;
      return [{ ...rangeOf(site), message, definition: rangeOf(first.shortForm) }];
    });
  };

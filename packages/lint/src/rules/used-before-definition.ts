import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

/** Reports the first use in prose, if only a later sentence defines it. */
export const usedBeforeDefinition: Check =
  ({ layout, capitals, isAllowed }) =>
  ({ shortForm, definitions: [first], entries: [entry], uses }) => {
    if (!first || isAllowed(shortForm)) return [];
    const defined = Math.min(
      first.shortForm.start,
      first.longForm.start,
      entry?.shortForm.start ?? Infinity,
    );
    const use = uses.find(
      (use) =>
        use.start < defined &&
        !layout.isIn(
          use,
          "heading",
          "contents",
          "glossary",
          "table",
          "caption",
          "references",
          "notice",
        ) &&
        capitals.isInProse(use),
    );
    if (!use) return [];
    const message = `${shortForm} is used before its definition as ${quote(first.longForm.text)}.`;
    return [{ ...rangeOf(use), message, definition: rangeOf(first.shortForm) }];
  };

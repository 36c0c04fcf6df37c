import { quote, rangeOf } from "../finding.js";
import { isGlossed } from "../gloss.js";
import { isInProse } from "../setting.js";
import type { Check } from "./context.js";

/** The question that a definition answers. */
const ASKS = /\bWhat (?:is|are|does) (?:an? |the )?$/;

/** Reports the first use in running prose, if only a later sentence defines it. */
export const usedBeforeDefinition: Check =
  ({ text, layout, isWellKnown }) =>
  ({ shortForm, definitions: [first], entries: [entry], doubtful: [doubtful], uses }) => {
    if (!first || isWellKnown(shortForm)) return [];
    const defined = Math.min(
      first.longForm.start,
      ...[first, entry, doubtful].map((one) => one?.shortForm.start ?? Infinity),
    );
    const use = uses.find(
      (use) =>
        use.start < defined &&
        layout.isRunning(use) &&
        isInProse(text, use) &&
        !ASKS.test(text.slice(Math.max(0, use.start - 20), use.start)),
    );
    if (!use || isGlossed(text, use, shortForm)) return [];
    const message = `${shortForm} is used before its definition as ${quote(first.longForm.text)}.`;
    return [{ ...rangeOf(use), message, definition: rangeOf(first.shortForm) }];
  };

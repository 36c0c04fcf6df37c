import { quote, rangeOf } from "../finding.js";
import { isGlossed } from "../gloss.js";
import { isInProse, surroundings } from "../setting.js";
import type { Check } from "./context.js";

/** A manual sets questions as titles, and the answer has the definition. */
const ASKS = /^[^.]*\?/;

/** Reports the first use in running prose, if only a later sentence defines it. */
export const usedBeforeDefinition: Check =
  ({ text, layout, isManual, isWellKnown }) =>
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
        !(isManual && ASKS.test(surroundings(text, use)[1])),
    );
    if (!use || isGlossed(text, use, shortForm)) return [];
    const message = `${shortForm} is used before its definition as ${quote(first.longForm.text)}.`;
    return [{ ...rangeOf(use), message, definition: rangeOf(first.shortForm) }];
  };

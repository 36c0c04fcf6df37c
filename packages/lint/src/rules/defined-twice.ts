import { type Definition, expansionKey } from "@sdu/text";
import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

/** About a page. A manual's reader who looks up a section has read no further back. */
const MEMORY = 3000;

/** Reports each definition that repeats the one before it. An abstract and its body count apart. */
export const definedTwice: Check =
  ({ layout, isManual, isWellKnown }) =>
  ({ shortForm, definitions }) => {
    if (isManual && isWellKnown(shortForm)) return [];
    const isRepeat = (earlier: Definition, later: Definition): boolean => {
      const between = { start: earlier.shortForm.end, end: later.shortForm.start };
      if (isManual && between.end - between.start > MEMORY && layout.isIn(between, "heading"))
        return false;
      // There, "a CNN (convolutional neural network)" is a reminder.
      if (isManual && later.shortForm.start < later.longForm.start) return false;
      return expansionKey(earlier.longForm.text) === expansionKey(later.longForm.text);
    };
    const latest = new Map<boolean, Definition>();
    return definitions.flatMap((definition) => {
      const inAbstract = layout.isIn(definition.shortForm, "abstract");
      const earlier = latest.get(inAbstract);
      latest.set(inAbstract, definition);
      if (!earlier || !isRepeat(earlier, definition)) return [];
      const message = `${shortForm} is already defined as ${quote(earlier.longForm.text)}.`;
      return [
        { ...rangeOf(definition.shortForm), message, definition: rangeOf(earlier.shortForm) },
      ];
    });
  };

import { type Definition, expansionKey } from "@sdu/text";
import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

/** Reports each definition that repeats the one before it. An abstract and its body count apart. */
export const definedTwice: Check =
  ({ layout }) =>
  ({ shortForm, definitions }) => {
    const latest = new Map<boolean, Definition>();
    return definitions.flatMap((definition) => {
      const inAbstract = layout.isIn(definition.shortForm, "abstract");
      const earlier = latest.get(inAbstract);
      if (
        !earlier ||
        expansionKey(earlier.longForm.text) !== expansionKey(definition.longForm.text)
      ) {
        latest.set(inAbstract, definition);
        return [];
      }
      const message = `${shortForm} is already defined as ${quote(earlier.longForm.text)}.`;
      return [
        { ...rangeOf(definition.shortForm), message, definition: rangeOf(earlier.shortForm) },
      ];
    });
  };

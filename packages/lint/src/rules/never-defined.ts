import type { Mention } from "../analysis.js";
import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

const LEAST_GUESS = 0.25;

/** Reports the first use in prose, where the definition belongs. */
export const neverDefined: Check =
  ({ layout, capitals, isAllowed }) =>
  (term) => {
    const { shortForm, definitions, entries } = term;
    if (definitions.length + entries.length > 0 || isAllowed(shortForm)) return [];
    const uses = term.uses.filter(
      (use) => !layout.isIn(use, "contents", "references", "notice") && capitals.isInProse(use),
    );
    const use = uses.find((use) => !layout.isIn(use, "heading", "table", "glossary"));
    if (!use || !capitals.isAcronym(term)) return [];
    const suggestion = likelyMeaning(use);
    const hint = suggestion === undefined ? "" : ` It may mean ${quote(suggestion)}.`;
    return [
      {
        ...rangeOf(use),
        message: `${shortForm} is never defined.${hint}`,
        ...(suggestion && { suggestion }),
      },
    ];
  };

function likelyMeaning({ expansion, alternatives }: Mention): string | undefined {
  return expansion ?? alternatives?.find(({ confidence }) => confidence >= LEAST_GUESS)?.expansion;
}

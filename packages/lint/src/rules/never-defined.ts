import type { Mention } from "../analysis.js";
import { quote, rangeOf } from "../finding.js";
import { isGlossed } from "../gloss.js";
import { isFarFetched } from "../manual.js";
import { isInProse, isInSentence, settingOf } from "../setting.js";
import type { Check } from "./context.js";

const LEAST_GUESS = 0.5;

/** Reports the first use in running prose, where the definition belongs. */
export const neverDefined: Check =
  ({ text, layout, capitals, isManual, isWellKnown }) =>
  ({ shortForm, definitions, entries, doubtful, uses: all }) => {
    if (definitions.length + entries.length + doubtful.length > 0 || isWellKnown(shortForm))
      return [];
    const uses = all.filter((use) => !layout.isIn(use, "contents", "references", "notice"));
    if (!capitals.isAcronym(shortForm, uses) || uses.some((use) => isGlossed(text, use, shortForm)))
      return [];
    const isProse = (use: Mention): boolean =>
      isManual
        ? settingOf(text, use) === "sentence" && isInSentence(text, use)
        : isInProse(text, use);
    const use = uses.find((use) => layout.isRunning(use) && isProse(use)) ?? uses.find(isProse);
    if (!use) return [];
    const suggestion = likelyMeaning(use, isManual);
    const hint = suggestion === undefined ? "" : ` It may mean ${quote(suggestion)}.`;
    const message = `${shortForm} is never defined.${hint}`;
    return [{ ...rangeOf(use), message, ...(suggestion && { suggestion }) }];
  };

function likelyMeaning(use: Mention, isManual: boolean): string | undefined {
  if (isManual) return isFarFetched(use) ? undefined : use.expansion;
  return (
    use.expansion ??
    use.alternatives?.find(({ confidence }) => confidence >= LEAST_GUESS)?.expansion
  );
}

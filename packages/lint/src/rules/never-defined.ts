import type { Mention } from "../analysis.js";
import { quote, rangeOf } from "../finding.js";
import { isInProse, surroundings } from "../setting.js";
import { hasInitialsOf } from "../spelling.js";
import type { Check } from "./context.js";

const LEAST_GUESS = 0.5;

/** Reports the first use in running prose, where the definition belongs. */
export const neverDefined: Check =
  ({ text, layout, capitals, isWellKnown }) =>
  ({ shortForm, definitions, entries, doubtful, uses: all }) => {
    if (definitions.length + entries.length + doubtful.length > 0 || isWellKnown(shortForm))
      return [];
    const uses = all.filter((use) => !layout.isIn(use, "contents", "references", "notice"));
    if (!capitals.isAcronym(shortForm, uses) || uses.some((use) => isGlossed(text, use, shortForm)))
      return [];
    const prose = uses.filter((use) => isInProse(text, use));
    const use = prose.find((use) => layout.isRunning(use)) ?? prose[0];
    if (!use) return [];
    const suggestion = likelyMeaning(use);
    const hint = suggestion === undefined ? "" : ` It may mean ${quote(suggestion)}.`;
    const message = `${shortForm} is never defined.${hint}`;
    return [{ ...rangeOf(use), message, ...(suggestion && { suggestion }) }];
  };

/** Whether a bracket or a dash joins a mention to words that spell it, though no definition was found there. */
function isGlossed(text: string, use: Mention, shortForm: string): boolean {
  const [before, after] = surroundings(text, use);
  // "a solid model (SMOD)" and "CVT (control value)" are glosses too.
  if (/\w \($/.test(before) && after.startsWith(")")) return true;
  if (
    after.toLowerCase().startsWith(` (${shortForm[0]!.toLowerCase()}`) &&
    !/^ \((?:see|e\.g|i\.e|\S*\d)/.test(after)
  )
    return true;
  const words = (part: string): string[] => part.trim().split(" ");
  const reach = shortForm.length + 3;
  return (
    (/(?:[(=:–—]|\s-|\bor)\s?$/.test(before) &&
      hasInitialsOf(words(before).slice(-reach).join(" "), shortForm)) ||
    (/^\s?(?:[(=:–—]|-\s)/.test(after) &&
      hasInitialsOf(
        words(after)
          .slice(0, reach + 3)
          .join(" "),
        shortForm,
      ))
  );
}

function likelyMeaning({ expansion, alternatives }: Mention): string | undefined {
  return expansion ?? alternatives?.find(({ confidence }) => confidence >= LEAST_GUESS)?.expansion;
}

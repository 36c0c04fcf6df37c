import type { Range } from "@sdu/text";
import { surroundings } from "./setting.js";
import { hasInitialsOf } from "./spelling.js";

/** Whether a bracket or a dash joins a mention to words that spell it, though no definition was found there. */
export function isGlossed(text: string, use: Range, shortForm: string): boolean {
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

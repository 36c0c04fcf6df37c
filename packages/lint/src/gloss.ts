import type { Range } from "@sdu/text";
import { surroundings } from "./setting.js";
import { hasInitialsOf } from "./spelling.js";

const JOINED_BEFORE = /(?:[(=:–—]|\s-|\bor)\s?$/;
const JOINED_AFTER = /^(?: [a-z]+)?\s?(?:[(=:–—]|-\s)/;
/** A description, another name, or a pointer to a title. */
const DESCRIBED = /^ \((?:(?:the|an?|aka|a\.k\.a\.) |[Ss]ee \p{Lu}\p{Ll}+ \p{Lu}\p{Ll})/u;
const NAMED = /\b(?:ab+reviated(?: as| to)?|(?:referred to|known) as) ["“]?$/;
const BRACKET = /^ \((?!see|e\.g|i\.e|\S*\d)(\p{L})/u;

/** Whether the words beside a mention explain it, though no definition was found there. */
export function isGlossed(text: string, use: Range, shortForm: string): boolean {
  const [before, after] = surroundings(text, use);
  const reach = shortForm.length + 3;
  const earlier = before.trim().split(" ").slice(-reach).join(" ");
  const later = after
    .trim()
    .split(" ", reach + 3)
    .join(" ");
  // With brackets, the first letter is enough: "a solid model (SMOD)", "CVT (control value)".
  const initial = shortForm[0]!;
  if (before.endsWith(" (") && after.startsWith(")")) return hasInitialsOf(earlier, initial);
  return (
    NAMED.test(before) ||
    DESCRIBED.test(after) ||
    hasInitialsOf(BRACKET.exec(after)?.[1] ?? "", initial) ||
    (JOINED_BEFORE.test(before) && hasInitialsOf(earlier, shortForm)) ||
    (JOINED_AFTER.test(after) && hasInitialsOf(later, shortForm))
  );
}

import { expansionKey, findOverlap, type Span } from "@sdu/text";
import { quote, rangeOf } from "../finding.js";
import { findLongForms } from "../long-forms.js";
import type { Check } from "./context.js";

/** How near its short form a long form explains it, rather than standing in for it. */
const NEAR = 6;

/** Reports the first long form after a definition, and counts the rest. An abstract and its body count apart. */
export const spelledOutAgain: Check = ({ text, terms, layout, isAllowed }) => {
  const all = terms.flatMap(({ definitions, entries }) => [...definitions, ...entries]);
  const written = findLongForms(text, all);
  const defining = all.map(({ longForm }) => longForm).sort((a, b) => a.start - b.start);
  return ({ shortForm, definitions, uses }) => {
    if (isAllowed(shortForm)) return [];
    const isRepeat = (span: Span): boolean =>
      !findOverlap(defining, span) &&
      !findOverlap(uses, { start: span.start - NEAR, end: span.end + NEAR }) &&
      !layout.isIn(
        span,
        "heading",
        "contents",
        "glossary",
        "table",
        "caption",
        "references",
        "notice",
      );
    const seen = new Set<string>();
    return definitions.flatMap(({ shortForm: site, longForm }) => {
      const [key, inAbstract] = [expansionKey(longForm.text), layout.isIn(site, "abstract")];
      if (seen.has(`${inAbstract} ${key}`)) return [];
      seen.add(`${inAbstract} ${key}`);
      const repeats = (written.get(key) ?? []).filter(
        (span) =>
          span.start > site.end && layout.isIn(span, "abstract") === inAbstract && isRepeat(span),
      );
      const [first] = repeats;
      if (!first) return [];
      const count = repeats.length > 1 ? ` (${repeats.length} times)` : "";
      const message = `${quote(first.text)} is spelled out again after the definition of ${shortForm}${count}.`;
      return [{ ...rangeOf(first), message, definition: rangeOf(site) }];
    });
  };
};

import { type Definition, findOverlap, type Span } from "@sdu/text";

const byStart = (a: Span, b: Span): number => a.start - b.start;

/** Joins the definitions that were found in a text to those that its markup makes, which outrank them. */
export function withMarkup(
  found: readonly Definition[],
  marked: readonly Definition[] = [],
): readonly Definition[] {
  if (marked.length === 0) return found;
  const shortForms = marked.map(({ shortForm }) => shortForm).sort(byStart);
  return found
    .filter(({ shortForm }) => !findOverlap(shortForms, shortForm))
    .concat(marked)
    .sort((a, b) => byStart(a.shortForm, b.shortForm));
}

import { quote, rangeOf } from "../finding.js";
import type { Check } from "./context.js";

/** Reports the definition of an acronym that occurs nowhere else. */
export const neverUsed: Check = ({ text, terms, layout, isManual, isWellKnown }) => {
  const listed = terms.filter(
    ({ entries: [entry] }) => entry && layout.isIn(entry.shortForm, "glossary"),
  );
  // A glossary that the text hardly draws on serves other documents.
  const isOwnGlossary = listed.filter(({ uses }) => uses.length > 0).length * 2 >= listed.length;
  const checked = new Set(isOwnGlossary ? listed : []);
  let capitals: Map<string, number> | undefined;
  /** How often a form is written at all, even in a compound that is a mention of its own: SA in SA/RT. */
  const countOf = (form: string): number => {
    if (!capitals) {
      capitals = new Map();
      for (const [run] of text.matchAll(/\b[A-Z]{2,}(?=s?\b)/g))
        capitals.set(run, (capitals.get(run) ?? 0) + 1);
    }
    return capitals.get(form) ?? 0;
  };
  return (term) => {
    const { shortForm, definitions, entries, uses } = term;
    if (uses.length > 0 || definitions.length + entries.length === 0) return [];
    // A manual gives GUI or EGM96 as the name that its readers will look for.
    if (isManual && (isWellKnown(shortForm) || /\d/.test(shortForm))) return [];
    // A second definition is a use too, and so is an entry outside a glossary, such as an <abbr>.
    if (definitions.length + entries.length > 1 || (entries.length > 0 && !checked.has(term)))
      return [];
    // In "a CNN (convolutional neural network)", the sentence uses the acronym, and the bracket explains it.
    if (definitions.some(({ shortForm, longForm }) => shortForm.start < longForm.start)) return [];
    if (countOf(shortForm) > 1) return [];
    const first = (definitions[0] ?? entries[0])!;
    const message = `${shortForm} is defined as ${quote(first.longForm.text)}, and never used.`;
    return [{ ...rangeOf(first.shortForm), message }];
  };
};

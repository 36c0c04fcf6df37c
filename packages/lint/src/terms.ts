import {
  type Definition,
  findOverlap,
  type MarkedText,
  type Range,
  shortFormKey,
  singularShortForm,
} from "@sdu/text";
import type { Analysis, Mention } from "./analysis.js";
import type { Layout } from "./layout.js";

/** All that a text does with one acronym. Each list is in the order of the text. */
export interface Term {
  /** In the singular. */
  readonly shortForm: string;
  /** Its definitions in running prose. */
  readonly definitions: Definition[];
  /** Those that stand apart from it: in markup, a glossary, a heading, a table or a caption. */
  readonly entries: Definition[];
  /** Its mentions, less the short forms of its definitions. */
  readonly uses: Mention[];
}

/** Groups an analysis by acronym. Plurals and dotted spellings are one acronym. */
export function termsOf(marked: MarkedText, analysis: Analysis, layout: Layout): Term[] {
  const terms = new Map<string, Term>();
  const termOf = (form: string): Term => {
    const key = shortFormKey(form);
    if (!terms.has(key))
      terms.set(key, {
        shortForm: singularShortForm(form),
        definitions: [],
        entries: [],
        uses: [],
      });
    return terms.get(key)!;
  };
  const byMarkup = new Set(marked.definitions?.map(({ shortForm }) => shortForm.start));
  for (const definition of analysis.definitions) {
    const { shortForm } = definition;
    const isEntry = byMarkup.has(shortForm.start) || standsApart(marked.text, definition, layout);
    termOf(shortForm.text)[isEntry ? "entries" : "definitions"].push(definition);
  }
  const sites: Range[] = analysis.definitions.map(({ shortForm }) => shortForm);
  for (const mention of analysis.mentions) {
    if (!findOverlap(sites, mention)) termOf(mention.text).uses.push(mention);
  }
  return [...terms.values()];
}

function standsApart(text: string, { shortForm, longForm }: Definition, layout: Layout): boolean {
  if (
    layout.isIn(
      shortForm,
      "heading",
      "glossary",
      "table",
      "caption",
      "contents",
      "references",
      "notice",
    )
  )
    return true;
  const line = layout.lineOf(shortForm);
  const before = text.slice(Math.max(line.start, shortForm.start - 12), shortForm.start);
  const opensLine = shortForm.start - line.start <= 12 && !/\p{L}/u.test(before);
  // "CNN: convolutional neural network" is a glossary's line, with or without a title above it.
  return (
    opensLine &&
    shortForm.end <= longForm.start &&
    /^[\s:=|*—–-]+$/.test(text.slice(shortForm.end, longForm.start))
  );
}

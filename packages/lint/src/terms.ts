import {
  type Definition,
  findOverlap,
  looksLikeShortForm,
  type MarkedText,
  shortFormKey,
  singularShortForm,
} from "@sdu/text";
import type { Analysis, Mention } from "./analysis.js";
import type { Layout } from "./layout.js";
import { NOT_ACRONYMS } from "./not-acronyms.js";
import { isInSentence, surroundings } from "./setting.js";
import { hasInitialsOf, hasLettersOf } from "./spelling.js";

/** All that a text does with one acronym. Each list is in the order of the text. */
export interface Term {
  /** In the singular. */
  readonly shortForm: string;
  /** Its definitions in running prose. */
  readonly definitions: Definition[];
  /** Those that stand apart from it: in markup, a glossary, a heading, a table or a caption. */
  readonly entries: Definition[];
  /** Those that may be no definitions, such as "Italiano (Italian)". They excuse, and never accuse. */
  readonly doubtful: Definition[];
  /** Its mentions, less the short forms of its definitions. */
  readonly uses: Mention[];
}

const LEAST_CONFIDENCE = 0.7;
const MOST_SPARE_WORDS = 3;

/** Groups an analysis by acronym. Plurals and dotted spellings are one acronym. */
export function termsOf(
  marked: MarkedText,
  analysis: Analysis,
  { layout, isManual }: { layout: Layout; isManual: boolean },
): Term[] {
  const terms = new Map<string, Term>();
  const termOf = (form: string): Term => {
    const [key, shortForm] = [shortFormKey(form), singularShortForm(form)];
    if (!terms.has(key))
      terms.set(key, { shortForm, definitions: [], entries: [], doubtful: [], uses: [] });
    return terms.get(key)!;
  };
  const byMarkup = new Set(marked.definitions?.map(({ shortForm }) => shortForm.start));
  for (const definition of analysis.definitions) {
    const term = termOf(definition.shortForm.text);
    if (byMarkup.has(definition.shortForm.start)) term.entries.push(definition);
    else if (
      !isSound(term.shortForm, definition) ||
      (isManual && !isInitialism(term.shortForm, definition))
    )
      term.doubtful.push(definition);
    else if (
      standsApart(marked.text, definition, layout) ||
      (isManual && isListed(marked.text, definition))
    )
      term.entries.push(definition);
    else term.definitions.push(definition);
  }
  const sites = analysis.definitions.map(({ shortForm }) => shortForm);
  for (const mention of analysis.mentions) {
    if (!findOverlap(sites, mention)) termOf(mention.text).uses.push(mention);
  }
  return [...terms.values()];
}

/** Whether a definition is of an acronym, rather than of an option's letter, a command or a class. */
function isSound(form: string, { longForm: { text }, confidence }: Definition): boolean {
  if (/[_=…]|\w\.\w|\bwhich\b/.test(text) || form.includes("_")) return false;
  if (text.split(/\s+/).length > form.length + MOST_SPARE_WORDS) return false;
  if (confidence < LEAST_CONFIDENCE) return looksLikeShortForm(form) && hasInitialsOf(text, form);
  if (!looksLikeShortForm(form)) return form.length > 2 && hasInitialsOf(text, form);
  if (/\p{Ll}{3}|^\p{Lu}\p{Ll}{2}\p{Lu}{2,}$/u.test(form) || text.split(/[\s()]/).includes(form))
    return false;
  if (NOT_ACRONYMS.has(form) || /^\S{1,11}$/.test(text)) return hasInitialsOf(text, form);
  return hasLettersOf(text, form) || hasLettersOf(text, form.replaceAll("X", ""));
}

/** In a manual, any other short form is likely a name in the code: "void pointers (VPTR)". */
function isInitialism(form: string, { longForm }: Definition): boolean {
  return looksLikeShortForm(form) && hasInitialsOf(longForm.text, form);
}

function standsApart(text: string, { shortForm, longForm }: Definition, layout: Layout): boolean {
  if (!layout.isRunning(shortForm)) return true;
  const [first, last] =
    shortForm.start < longForm.start ? [shortForm, longForm] : [longForm, shortForm];
  const [before, after] = surroundings(text, { start: first.start, end: last.end });
  const lead = text.slice(Math.max(0, first.start - 8), first.start);
  const opensLine = /[\r\n]\P{L}*$/u.test(first.start < 8 ? `\n${lead}` : lead);
  // "CNN: convolutional neural network" is a glossary's line, with or without a title above it.
  if (opensLine && first === shortForm && /^[\s:=|*—–-]+$/.test(text.slice(first.end, last.start)))
    return true;
  // A cross-reference or a citation quotes a title.
  if (
    /\b(?:Workshop|Conference|Symposium|Proceedings) o[nf] (?:the )?$/.test(before) ||
    /\b[Ss]ee (?:section |chapter )?["“]?$/.test(before)
  )
    return true;
  // A footnote starts with its number.
  if (/[\r\n]\d+ ?$/.test(lead)) return true;
  // So is "Debian Developer (DD): a member", and a definition with no sentence around it is a label.
  return opensLine && /^\)?(?::|\s[-–—]\s|\s?$)/.test(after) && !/\p{Ll},?\s$/u.test(before);
}

/** Whether a definition is in an item of a reference list: after a term and a dash, or in no sentence. */
function isListed(text: string, { shortForm, longForm }: Definition): boolean {
  const [before] = surroundings(text, shortForm.start < longForm.start ? shortForm : longForm);
  return /(?: [-–—]|--) [^.]*$/.test(before) || !isInSentence(text, shortForm);
}

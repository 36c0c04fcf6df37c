import { expansionKey, findOverlap, indexAt, type Span } from "@sdu/text";
import { quote, rangeOf } from "../finding.js";
import { findLongForms } from "../long-forms.js";
import { settingOf, surroundings } from "../setting.js";
import type { Check } from "./context.js";

const NEAR = 60;
const BESIDE = /^[^\p{L}.?!]*(?:(?:or|is|an?|the)\s+){0,2}$/iu;
/** What comes before a long form that is itself the explanation. */
const EXPLAINS =
  /(?: [-–—−]|--) $|(?:…|\p{Lu}{2}) (?:is|are|means) (?:the |an? )?[^.,]{0,50}$|\b(?:[Ss]ee|called|known as) (?:the |an? )?$/u;

/** Reports the first long form after a definition, and counts the rest. An abstract and its body count apart. */
export const spelledOutAgain: Check = ({ text, terms, layout, isManual, isWellKnown }) => {
  const all = terms.flatMap(({ definitions, entries }) => [...definitions, ...entries]);
  const written = findLongForms(text, all);
  const defining = all.map(({ longForm }) => longForm).sort((a, b) => a.start - b.start);
  return ({ shortForm, definitions, uses }) => {
    if (isManual && (isWellKnown(shortForm) || uses.length === 0)) return [];
    const isRepeat = (span: Span): boolean =>
      !findOverlap(defining, span) &&
      !explainsUse(text, span, uses) &&
      layout.isRunning(span) &&
      // A manual explains a term again wherever it has an entry for it.
      !(isManual && findOverlap(uses, { start: span.start - NEAR, end: span.end + NEAR })) &&
      isPlainUse(text, span);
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

/** Whether a long form stands beside its short form. */
function explainsUse(text: string, span: Span, uses: readonly Span[]): boolean {
  const at = indexAt(uses, span.start);
  const [earlier, later] = [uses[at - 1], uses[at]];
  const isBeside = (start: number, end: number): boolean =>
    end - start < 10 && BESIDE.test(text.slice(start, end));
  return (
    (earlier !== undefined && isBeside(earlier.end, span.start)) ||
    (later !== undefined && isBeside(span.end, later.start))
  );
}

/** Whether words stand in a sentence by themselves: not as a label, a quotation or part of a longer name. */
function isPlainUse(text: string, span: Span): boolean {
  const [before, after] = surroundings(text, span);
  if (
    /[("“”‘'[]$|\w[-/]$/.test(before) ||
    EXPLAINS.test(before) ||
    /^(?:[-/_]\w| \(see)/.test(after) ||
    /\p{Ll}\p{Lu}/u.test(span.text)
  )
    return false;
  const setting = settingOf(text, span);
  return setting === "sentence" || (setting === "name" && !/\p{Lu}/u.test(span.text));
}

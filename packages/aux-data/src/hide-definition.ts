import {
  type Definition,
  type Range,
  type Span,
  shortFormKey,
  spanOf,
  splitWords,
} from "@sdu/text";
import { siteOf } from "./glossary-entries.js";
import { characterRange, ExpansionFinder, ShortFormFinder } from "./phrases.js";

/**
 * Makes a defined acronym an undefined one: "long form (SF)" becomes SF, and so does every other
 * use of the long form, unless `keepOtherUses` is set. Returns the new text, the mention that took the
 * definition's place, and all of SF's mentions.
 */
export function hideDefinition(
  text: string,
  { shortForm, longForm }: Pick<Definition, "shortForm" | "longForm">,
  options: { keepOtherUses?: boolean } = {},
): { text: string; mention: Span; mentions: Span[] } {
  const { start, end } = siteOf({ shortForm, longForm });
  const site = { start, end: text[end] === ")" ? end + 1 : end };
  const words = splitWords(text);
  const uses = options.keepOtherUses ? [] : new ExpansionFinder([longForm.text]).find(words);
  const others = uses
    .map((use) => characterRange(words, use))
    .map((use) =>
      text.startsWith(` (${shortForm.text})`, use.end)
        ? { ...use, end: use.end + shortForm.text.length + 3 }
        : use,
    );
  const before = replaceRanges(text, { start: 0, end: site.start }, others, shortForm.text);
  const hidden =
    before +
    shortForm.text +
    replaceRanges(text, { start: site.end, end: text.length }, others, shortForm.text);
  return {
    text: hidden,
    mention: spanOf(hidden, before.length, before.length + shortForm.text.length),
    mentions: findMentions(hidden, shortForm.text),
  };
}

/** Every use of a short form in a text, in the singular or the plural. */
export function findMentions(text: string, shortForm: string): Span[] {
  const words = splitWords(text);
  return new ShortFormFinder([shortFormKey(shortForm)]).find(text, words).map((phrase) => {
    const { start, end } = characterRange(words, phrase);
    return spanOf(text, start, end);
  });
}

/** A part of a text, with those of the sorted ranges that lie inside it replaced. */
function replaceRanges(
  text: string,
  part: Range,
  ranges: readonly Range[],
  replacement: string,
): string {
  let result = "";
  let done = part.start;
  for (const { start, end } of ranges) {
    if (start < done || end > part.end) continue;
    result += text.slice(done, start) + replacement;
    done = end;
  }
  return result + text.slice(done, part.end);
}

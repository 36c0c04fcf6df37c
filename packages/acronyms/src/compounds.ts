import { isAlphanumeric, looksLikeShortForm, type Span, splitWords } from "@sdu/text";

/**
 * A compound that has no meaning of its own, as the acronyms in it: `AI/ML` as `AI` and `ML`, and
 * `GPT-4` as `GPT`. It stays whole if none of them is known, or if a letter makes it another
 * acronym (`R-CNN`).
 */
export function splitCompound(mention: Span, isKnown: (shortForm: string) => boolean): Span[] {
  if (isKnown(mention.text)) return [mention];
  const parts = splitWords(mention.text).filter(({ text }) => isAlphanumeric(text));
  const acronyms = parts.filter(({ text }, index) => index === 0 || !/^\d(?!D$)/.test(text));
  const splits =
    acronyms.every(({ text }) => looksLikeShortForm(text)) &&
    acronyms.some(({ text }) => isKnown(text));
  if (!splits) return [mention];
  return acronyms.map(({ text, start, end }) => ({
    text,
    start: mention.start + start,
    end: mention.start + end,
  }));
}

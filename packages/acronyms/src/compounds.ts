import { isAlphanumeric, looksLikeShortForm, type Span, splitWords } from "@sdu/text";

/**
 * The acronyms in a compound: `AI` and `ML` in `AI/ML`, and `GPT` in `GPT-4`. There are none if
 * none is known, or if a letter makes the compound another acronym (`R-CNN`).
 */
export function splitCompound(mention: Span, isKnown: (shortForm: string) => boolean): Span[] {
  const parts = splitWords(mention.text).filter(({ text }) => isAlphanumeric(text));
  const acronyms = parts.filter(({ text }, index) => index === 0 || !/^\d(?!D$)/.test(text));
  const splits =
    acronyms.every(({ text }) => looksLikeShortForm(text)) &&
    acronyms.some(({ text }) => isKnown(text));
  if (!splits || parts.length < 2) return [];
  return acronyms.map(({ text, start, end }) => ({
    text,
    start: mention.start + start,
    end: mention.start + end,
  }));
}

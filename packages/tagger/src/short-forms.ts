import {
  findOverlap,
  isAlphanumeric,
  isHyphen,
  looksLikeShortForm,
  type Range,
  type Span,
  spanOf,
} from "@sdu/text";

/** Bounded, so that one huge word stays linear. */
const ADDRESS =
  /\b(?:https?:\/\/|www\.)[^\s<>"{}]{1,2000}|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,200}/g;
const JOINERS = "/&+";

/** The web and e-mail addresses of a text. The capitals in them are no acronyms. */
export function findAddresses(text: string): Range[] {
  if (!/:\/\/|www\.|@/.test(text)) return [];
  return [...text.matchAll(ADDRESS)].map(({ index, 0: address }) => ({
    start: index,
    end: index + address.length,
  }));
}

/**
 * The mentions in some words that a tagger labelled as one short form. It sees no white space and
 * knows of no definitions elsewhere, so the words are cut at spaces and at the `taken` forms, and
 * lose a hyphenated ordinary word (`CNN-based`).
 */
export function toMentions(text: string, words: readonly Span[], taken: readonly Range[]): Span[] {
  const pieces: Span[][] = [];
  for (const word of words) {
    const isPart = isAlphanumeric(word.text) || isHyphen(word.text) || JOINERS.includes(word.text);
    const usable = isPart && !findOverlap(taken, word) && !/^\p{Lu}?\p{Ll}{4,}$/u.test(word.text);
    if (!usable) continue;
    const piece = pieces.at(-1);
    if (piece && piece.at(-1)!.end === word.start) piece.push(word);
    else pieces.push([word]);
  }
  return pieces.flatMap((parts) => {
    const first = parts.find((part) => isAlphanumeric(part.text));
    const last = parts.findLast((part) => isAlphanumeric(part.text));
    const mention = first && last && spanOf(text, first.start, last.end);
    return mention && looksLikeShortForm(mention.text) ? [mention] : [];
  });
}

import {
  findOverlap,
  isAlphanumeric,
  isHyphen,
  isRomanNumeral,
  looksLikeShortForm,
  type Range,
  type Span,
  spanOf,
} from "@sdu/text";

/**
 * Addresses, citation keys and TeX commands, each with a sign that spares most texts the search.
 * Repeats are bounded, so that one huge word stays linear.
 */
const NOT_PROSE: readonly (readonly [sign: string, pattern: RegExp])[] = [
  ["://", /\bhttps?:\/\/[^\s<>"{}]{1,2000}/g],
  ["www.", /\bwww\.[^\s<>"{}]{1,2000}/g],
  ["@", /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,200}/g],
  ["[", /\[(?:[A-Za-z+]{1,8}\d\d[a-z]?(?:, ?)?){1,12}\]/g],
  ["\\", /\\(?:(?:cite\w{0,6}|ref|label)\{[^}]{1,200}\}|[A-Za-z]{2,30})/g],
];
const JOINERS = "/&+";

/** A letter that makes another acronym of the one it is joined to: `α-SMA`, `TGF-β`. */
const VARIANT_BEFORE = /(?<![\p{L}\p{N}])[\p{Lu}\p{Script=Greek}][-\u2010\u2011]$/u;
const VARIANT_AFTER = /^[-\u2010\u2011][\p{Lu}\p{Script=Greek}]\d?(?![\p{L}\p{N}])/u;
/** What makes a formula of the capitals before it: `SO(3)`, `GF(q)`. */
const ARGUMENT = /^\((?:\d|[a-rt-z][),])/;

/** A number with its unit: `64MB`, `5GHz`. */
const QUANTITY = /^\d+(?:-\d+)?(?:[KMGT]i?B|[KMG]Hz|[kMG]W|FPS)$/;
const INITIALS =
  /^(?!U\.[SKN]|E\.U|D\.C|[BA]\.[CDAS]\.$|L\.A|N\.Y|[AP]\.M|M\.[ADS]\.$)(?:[A-Z]\.){2,3}$/;

/** Whether some dotted capitals stand before a surname, or after one as in a reference. */
function areInitials(text: string, { text: form, start, end }: Span): boolean {
  if (!INITIALS.test(form)) return false;
  const [before, after] = [text.slice(Math.max(0, start - 30), start), text.slice(end, end + 6)];
  return (
    /^\s\p{Lu}\p{Ll}{2}/u.test(after) ||
    (/\p{Lu}\p{Ll}+,\s$/u.test(before) && /^(?:[,:;]|\s[(&]|\sand)/.test(after))
  );
}

/** The parts of a text whose capitals are no acronyms. */
export function findNonProse(text: string): Range[] {
  const ranges: Range[] = [];
  for (const [sign, pattern] of NOT_PROSE) {
    if (!text.includes(sign)) continue;
    for (const { index, 0: part } of text.matchAll(pattern))
      ranges.push({ start: index, end: index + part.length });
  }
  let end = 0;
  return ranges
    .sort((a, b) => a.start - b.start)
    .filter((range) => {
      const isApart = range.start >= end;
      if (isApart) end = range.end;
      return isApart;
    });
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
    if (!first || !last || ARGUMENT.test(text.slice(last.end, last.end + 3))) return [];
    const before =
      VARIANT_BEFORE.exec(text.slice(Math.max(0, first.start - 3), first.start))?.[0] ?? "";
    const after = VARIANT_AFTER.exec(text.slice(last.end, last.end + 4))?.[0] ?? "";
    const mention = spanOf(text, first.start - before.length, last.end + after.length);
    if (QUANTITY.test(mention.text) || areInitials(text, mention)) return [];
    // IV and VI are acronyms often enough for the tagger to decide.
    if (isRomanNumeral(mention.text) && !/^(?:IV|VI)$/.test(mention.text)) return [];
    return looksLikeShortForm(mention.text) && !findOverlap(taken, mention) ? [mention] : [];
  });
}

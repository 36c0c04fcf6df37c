import type { Random } from "@sdu/text";
import { pick } from "../sampling.js";
import { type Positive, type RankerExample, sliceOf } from "./example.js";

/** Ways to introduce a short form (S) for a long form (L) between a sentence's start and its end. */
const IN_SENTENCES = [
  "L [S]",
  "L {S}",
  "L(S)",
  'L ("S")',
  "L (“S”)",
  "L (the “S”)",
  'L (hereinafter "S")',
  "L (hereinafter referred to as the “S”)",
  "L (hereafter S)",
  "L (S for short)",
  "L (or S)",
  "L (abbreviated as S)",
  "L (also known as S)",
  "L (S; Lee & Roy, 2010)",
  "L (S, n = 12)",
  "L (Lee et al., 2010; S)",
  "L [12] (S)",
  "“L” (S)",
  "L, or S,",
  "L, S,",
  "L — S —",
  "L, or S for short,",
  "L, abbreviated S,",
  "L, also known as S,",
  "L, commonly referred to as S,",
  "L, hereafter S,",
  "S (L)",
  "S [L]",
  'S ("L")',
  "S (short for L)",
  "S (L; Lee, 2010)",
  "S, or L,",
  "S, short for L,",
  "S, which stands for L,",
  "S, an acronym for L,",
  "S — L —",
];

/** Ways that stand on their own. */
const ALONE = [
  "S\tL",
  "Abbreviations\nS    L\nQQ    next entry",
  "S: L",
  "- S - L\n- QQ - next entry",
  "| S | L |",
  "L\tS",
  "L: S\nnext entry: QQ",
  "Key: S, L; QQ, next entry.",
  "Note. S = L; QQ = next entry.",
  "S stands for L.",
  "Here S stands for L and is used throughout.",
  "“S” means the L.",
  "We write S (L) throughout.",
  "L (S)",
];

function fill(
  template: string,
  parts: { before: string; after: string; S: string; L: string },
): Positive {
  let text = parts.before;
  const starts = { S: 0, L: 0 };
  for (const piece of template.split(/\b([SL])\b/)) {
    const isForm = piece === "S" || piece === "L";
    if (isForm) starts[piece] = text.length;
    text += isForm ? parts[piece] : piece;
  }
  return {
    text: text + parts.after,
    shortForm: { start: starts.S, end: starts.S + parts.S.length },
    longForm: { start: starts.L, end: starts.L + parts.L.length },
  };
}

/** A real definition, laid out in a way that abstracts seldom use but other writing does. */
export function relaidOut(example: Positive, random: Random): Positive {
  const { text, shortForm, longForm } = example;
  const forms = { S: sliceOf(example, shortForm), L: sliceOf(example, longForm) };
  if (random() < 0.35) return fill(pick(ALONE, random), { ...forms, before: "", after: "" });
  const before = text.slice(0, Math.min(shortForm.start, longForm.start));
  const after = text.slice(Math.max(shortForm.end, longForm.end)).replace(/^\)/, "");
  return fill(pick(IN_SENTENCES, random), { ...forms, before, after });
}

/** A definition whose long form is in lower case, so that only its letters show the alignment. */
export function lowerCased(example: Positive): Positive {
  const { text, longForm } = example;
  const lower = sliceOf(example, longForm).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return { ...example, text: text.slice(0, longForm.start) + lower + text.slice(longForm.end) };
}

/** A sentence with another's short form in place of its own: what matching by chance looks like. */
export function mismatched(example: RankerExample, other: RankerExample): RankerExample {
  const { start, end } = example.shortForm;
  const shortForm = sliceOf(other, other.shortForm);
  return {
    text: example.text.slice(0, start) + shortForm + example.text.slice(end),
    shortForm: { start, end: start + shortForm.length },
  };
}

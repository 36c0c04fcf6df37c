import type { AuxAiExample } from "@sdu/aux-data";
import { isFunctionWord, type Lexicon } from "@sdu/tagger/training";
import { isRomanNumeral, type Label, type Random } from "@sdu/text";
import { pick } from "../sampling.js";

// AuxAI shows a tagger acronyms, but no capitals that are not acronyms. These supply them.

const NOTICES =
  "NOTE WARNING IMPORTANT CAUTION BACKGROUND METHODS RESULTS CONCLUSIONS ABSTRACT SUMMARY".split(
    " ",
  );
const STRESSED = /^(?:not|no|never|always|only|all|any|very|really|without|except|same|more|less)$/;

/** Labels `O` the doubtful words that are plainly something else: numerals, sizes (7B), formulas, names like ImageNet. */
export function settleDoubts(example: AuxAiExample): AuxAiExample {
  const { tokens } = example;
  const inFormula = (index: number): boolean =>
    tokens.slice(0, index).filter((token) => token === "$").length % 2 === 1;
  const isOther = (index: number): boolean =>
    isRomanNumeral(tokens[index]!) ||
    /\p{Ll}{3}|^\d+[BKMX]$/u.test(tokens[index]!) ||
    inFormula(index);
  return { ...example, doubtful: example.doubtful.filter((index) => !isOther(index)) };
}

/** The sentence with ordinary words in capitals: for stress, as a heading, or throughout. */
export function shout(example: AuxAiExample, lexicon: Lexicon, random: Random): AuxAiExample {
  const { tokens, labels } = example;
  const plain = [...tokens.keys()].filter((index) => {
    const word = tokens[index]!;
    return (
      labels[index] === "O" &&
      /^[a-z]{2,}$/.test(word) &&
      lexicon.upperShare(word) < 5 &&
      lexicon.has(word)
    );
  });
  if (plain.length === 0) return example;
  const raised = (first: number, length: number): string[] =>
    tokens.map((token, index) =>
      index >= first && index < first + length ? token.toUpperCase() : token,
    );
  const kind = random();
  if (kind < 0.15) return { ...example, tokens: raised(0, tokens.length) };
  if (kind < 0.65) {
    const small = plain.filter(
      (index) => STRESSED.test(tokens[index]!) || isFunctionWord(tokens[index]!),
    );
    const first = pick(small.length > 0 && random() < 0.4 ? small : plain, random);
    return {
      ...example,
      tokens: raised(first, plain.includes(first + 1) && random() < 0.3 ? 2 : 1),
    };
  }
  const first = pick(plain, random);
  const words = plain
    .filter((index) => index >= first)
    .slice(0, 1 + Math.floor(random() * 4))
    .map((index) => tokens[index]!.toUpperCase());
  const heading = [
    ...pick([[], [], ["2", "."], ["IV", "."]], random),
    ...(random() < 0.2 ? [pick(NOTICES, random)] : words),
    ...pick([[], [":"]], random),
  ];
  const outside = heading.map((): Label => "O");
  if (kind < 0.8) return { id: example.id, tokens: heading, labels: outside, doubtful: [] };
  return {
    id: example.id,
    tokens: [...heading, ...tokens],
    labels: [...outside, ...labels],
    doubtful: example.doubtful.map((index) => index + heading.length),
  };
}

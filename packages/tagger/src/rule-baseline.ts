import { LABELS, type Label, type Range } from "@sdu/text";
import type { WordTagger } from "./word-tagger.js";

const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/**
 * The rule baseline of the SDU@AAAI-21 shared task (Veyseh et al. 2020), after Schwartz and Hearst
 * (2003). Its blind spots are kept, so that it gives the published score: it finds no long form
 * that starts a sentence, nor one whose bracket is among the last three words.
 */
export function ruleBaseline(): WordTagger {
  return {
    async logits(passages) {
      return passages.map(({ words }) =>
        Float32Array.from(
          labelByRule(words).flatMap((label) => LABELS.map((other) => Number(other === label))),
        ),
      );
    },
    async close() {},
  };
}

function labelByRule(words: readonly string[]): Label[] {
  const labels = words.map((): Label => "O");
  for (const [index, word] of words.entries()) {
    const characters = [...word];
    const capitals = characters.filter((character) => /\p{Lu}/u.test(character)).length;
    const { length } = characters;
    if (!/^\p{Lu}/u.test(word) || length < 2 || length > 10 || capitals / length <= 0.6) continue;
    labels[index] = "B-short";
    if (index >= words.length - 3) continue;
    const letters = characters
      .filter((character) => ALPHANUMERIC.test(character))
      .map((letter) => letter.toLowerCase());
    const reach = Math.min(length + 5, 2 * length);
    let long: Range | undefined;
    if (words[index + 1] === "(")
      long = matchAfter(words, letters, { start: index + 2, end: index + 2 + reach });
    else if (words[index - 1] === "(" && words[index + 1] === ")") {
      long = matchBefore(words, letters, { start: Math.max(1, index - 1 - reach), end: index - 1 });
    }
    if (long) labels.fill("I-long", long.start, long.end)[long.start] = "B-long";
  }
  return labels;
}

const wordsIn = (text: string): number => text.split(" ").length;

/** The shortest end of the window that holds the letters, the first of them at the start of a word. */
function matchBefore(
  words: readonly string[],
  letters: readonly string[],
  window: Range,
): Range | undefined {
  const text = words.slice(window.start, window.end).join(" ").toLowerCase();
  let at = text.length;
  for (const [index, letter] of [...letters.entries()].reverse()) {
    do at = at > 0 ? text.lastIndexOf(letter, at - 1) : -1;
    while (index === 0 && at > 0 && ALPHANUMERIC.test(text[at - 1]!));
  }
  return at > 0 ? { start: window.end - wordsIn(text.slice(at)), end: window.end } : undefined;
}

/** The shortest start of the window, up to its closing bracket, that holds the letters. */
function matchAfter(
  words: readonly string[],
  letters: readonly string[],
  window: Range,
): Range | undefined {
  const inside = words.slice(window.start, window.end);
  const text = inside
    .slice(0, inside.includes(")") ? inside.indexOf(")") : undefined)
    .join(" ")
    .toLowerCase();
  if (!text.startsWith(letters[0]!)) return undefined;
  let at = 0;
  for (const letter of letters) {
    at = text.indexOf(letter, at) + 1;
    if (at === 0) return undefined;
  }
  return at < text.length
    ? { start: window.start, end: window.start + wordsIn(text.slice(0, at)) }
    : undefined;
}

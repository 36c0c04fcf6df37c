import {
  type Definition,
  findOverlap,
  indexAt,
  looksLikeShortForm,
  Pacer,
  type Range,
  runsOf,
  type Span,
  spanOf,
  splitWords,
} from "@sdu/text";
import { findKnownForms, KnownForms } from "./known-forms.js";
import { definitionLabels, type PlacedPassage, toPassages } from "./passages.js";
import type { PlainFormFinder } from "./plain-forms.js";
import { type Section, startsIn } from "./sections.js";
import { toMentions } from "./short-forms.js";
import { decodeLabels, type WordTagger } from "./word-tagger.js";

/** A text whose definitions are known. */
export interface DefinedText {
  readonly sections: Iterable<Section>;
  readonly definitions: readonly Definition[];
}

/** What was found in a text, in no order. Forms can overlap. */
export interface Forms {
  readonly shortForms: Span[];
  readonly longForms: Span[];
}

/** What finds the acronyms that a text does not define. Without any, only the defined ones are found. */
export interface Finders {
  /** The forms that the user listed. */
  readonly listed?: KnownForms;
  readonly plain?: PlainFormFinder;
  readonly network?: WordTagger;
}

/** A section, the uses of known forms in it, and what was found in its text. */
interface Place {
  readonly section: Section;
  readonly known: readonly Span[];
  readonly forms: Forms;
}

/** A passage that is left to the network. */
interface Doubt extends PlacedPassage, Place {}

/** How many passages may wait for the network, which is faster on many at once. */
const MOST_DOUBTS = 2048;

/** Finds the uses of each text's defined forms, then its other acronyms: by shape, or else by the network. */
export async function findMentions(
  texts: readonly DefinedText[],
  { listed, plain, network }: Finders,
  signal: AbortSignal | undefined,
): Promise<Forms[]> {
  const pacer = new Pacer(signal);
  const doubts: Doubt[] = [];
  const found: Forms[] = [];
  for (const { sections, definitions } of texts) {
    const forms: Forms = { shortForms: [], longForms: [] };
    found.push(forms);
    if (!network && definitions.length === 0) continue;
    const sites = definitions.map(({ shortForm }) => shortForm);
    const defined = new KnownForms(sites.map(({ text }) => text));
    for (const section of sections) {
      const known = findKnownForms(section, sites, listed ? [defined, listed] : [defined]);
      for (const form of known) if (startsIn(form, section.core)) forms.shortForms.push(form);
      const place = { section, known, forms };
      for (const words of network ? candidatesBySentence(section, known) : []) {
        const sentence = section.sentenceAt(words[0]!.start);
        const settled = plain?.(section.text, words, { sentence, known });
        for (const parts of settled?.forms ?? []) addShortForm(parts, place);
        for (const range of settled?.doubts ?? [sentence]) {
          const near = definitions.slice(indexAt(sites, range.start), indexAt(sites, range.end));
          for (const doubt of doubtsIn(range, near, place)) doubts.push(doubt);
        }
      }
      if (network && doubts.length >= MOST_DOUBTS) await settle(doubts.splice(0), network, signal);
      if (pacer.isDue(section.core.end - section.core.start)) await pacer.pause();
    }
  }
  if (network && doubts.length > 0) await settle(doubts, network, signal);
  return found;
}

/** The marked words of each sentence that holds a possible acronym that is not a known form. */
function candidatesBySentence(section: Section, known: readonly Range[]): Span[][] {
  const { text, marked } = section;
  const sentences: Span[][] = [];
  for (let index = 0; index < marked.length; index++) {
    if (!isCandidate(text, marked, index, known)) continue;
    const { start, end } = section.sentenceAt(marked[index]!.start);
    const after = Math.max(index + 1, indexAt(marked, end));
    sentences.push(marked.slice(Math.min(index, indexAt(marked, start)), after));
    index = after - 1;
  }
  return sentences;
}

/** The passages of a range that hold a possible acronym. `definitions` are those in the range. */
function doubtsIn(
  range: Range,
  definitions: readonly Definition[],
  { section, known, forms }: Place,
): Doubt[] {
  const all = splitWords(section.text, range);
  return toPassages(all, definitionLabels(all, definitions))
    .filter(({ spans }) => spans.some((_, index) => isCandidate(section.text, spans, index, known)))
    .map(({ words, hints, spans, core }) => ({ words, hints, spans, core, section, known, forms }));
}

function isCandidate(
  text: string,
  words: readonly Span[],
  index: number,
  known: readonly Range[],
): boolean {
  const word = words[index]!;
  // A lone capital can start a compound such as R&D or I/O.
  const isLetter =
    word.text.length === 1 && index + 2 < words.length && words[index + 2]!.start === word.end + 1;
  const shape = isLetter ? text.slice(word.start, word.end + 2) : word.text;
  return looksLikeShortForm(shape) && !findOverlap(known, word);
}

function addShortForm(words: readonly Span[], { section, known, forms }: Place): void {
  if (startsIn(words[0]!, section.core))
    forms.shortForms.push(...toMentions(section.text, words, known));
}

async function settle(
  doubts: readonly Doubt[],
  network: WordTagger,
  signal: AbortSignal | undefined,
): Promise<void> {
  const logits = await network.logits(doubts, { signal });
  for (const [index, doubt] of doubts.entries()) {
    const { section, spans, core, forms } = doubt;
    for (const run of runsOf(decodeLabels(logits[index]!))) {
      const words = spans.slice(run.start, run.end);
      if (!startsIn(run, core) || !startsIn(words[0]!, section.core)) continue;
      if (run.kind === "short") addShortForm(words, doubt);
      else forms.longForms.push(spanOf(section.text, words[0]!.start, words.at(-1)!.end));
    }
  }
}

import {
  batches,
  type Definition,
  findOverlap,
  type Label,
  looksLikeShortForm,
  type MarkedText,
  normalExpansion,
  type Range,
  runsOf,
  type Span,
  spanOf,
  splitSentences,
  splitWords,
} from "@sdu/text";
import { findKnownForms, type KnownForms } from "./known-forms.js";
import { withMarkup } from "./markup.js";
import { definitionLabels, type PlacedPassage, toPassages, wordRange } from "./passages.js";
import { splitSentencePassages } from "./pre-split.js";
import type { PairRanker, SplitText } from "./ranker/pair-ranker.js";
import { findNonProse, toMentions } from "./short-forms.js";
import { decodeLabels, type WordTagger } from "./word-tagger.js";

/** What a tagger finds in a text. Each list is in the order of the text. */
export interface Tagging {
  /** Every mention of an acronym, defined or not. */
  readonly shortForms: readonly Span[];
  /** The long forms of the definitions, and any that stand near an acronym without defining it. */
  readonly longForms: readonly Span[];
  readonly definitions: readonly Definition[];
}

export interface TagOptions {
  /** Finds only definitions and the uses of their short forms, without running the network. */
  readonly only?: "definitions";
  readonly signal?: AbortSignal;
}

/** A text that is being tagged. */
interface Draft extends SplitText {
  readonly words: readonly Span[];
  readonly definitions: readonly Definition[];
  /** The uses of the forms that it defines, or that the user listed. */
  readonly defined: readonly Span[];
  readonly shortForms: Span[];
  readonly longForms: Span[];
}

const PASSAGES_IN_A_BATCH = 1024;
const byStart = (a: Range, b: Range): number => a.start - b.start;

/** Finds acronyms and their definitions in text of any length. Get one from `loadTagger`. */
export class Tagger {
  constructor(
    private readonly ranker: PairRanker,
    private readonly wordTagger: WordTagger,
    private readonly listed?: KnownForms,
  ) {}

  async tag(text: string | MarkedText, options: TagOptions = {}): Promise<Tagging> {
    return (await this.tagAll([text], options))[0]!;
  }

  /** The same as `tag` on each text, but faster. */
  async tagAll(
    texts: readonly (string | MarkedText)[],
    options: TagOptions = {},
  ): Promise<Tagging[]> {
    const marked = texts.map((text): MarkedText => (typeof text === "string" ? { text } : text));
    const split = marked.map(({ text }) => {
      const words = splitWords(text);
      return { text, words, sentences: splitSentences(text, words) };
    });
    const found = await this.ranker.define(split, options.signal);
    const drafts = split.map((document, index): Draft => {
      const definitions = withMarkup(found[index]!, marked[index]!.definitions);
      const defined = findKnownForms(
        document.text,
        document.words,
        definitions,
        options.only ? undefined : this.listed,
      );
      return { ...document, definitions, defined, shortForms: [], longForms: [] };
    });
    if (options.only !== "definitions") await this.#tagUndefined(drafts, options.signal);
    return drafts.map(finish);
  }

  /** A label for each word of sentences that are already split into words, as SciAI's are. */
  async tagWords(
    sentences: readonly (readonly string[])[],
    options: Pick<TagOptions, "signal"> = {},
  ): Promise<Label[][]> {
    const labels: Label[][] = [];
    for await (const batch of batches(sentences, { limit: PASSAGES_IN_A_BATCH })) {
      const passages = await splitSentencePassages(batch, this.ranker, options.signal);
      const logits = await this.wordTagger.logits(passages.flat(), options);
      let next = 0;
      for (const windows of passages) {
        labels.push(
          windows.flatMap(({ core }) => decodeLabels(logits[next++]!).slice(core.start, core.end)),
        );
      }
    }
    return labels;
  }

  /** The meaning that a definition gives, in its normal spelling. */
  expansionOf({ shortForm, longForm }: Definition): string {
    return normalExpansion(longForm.text, {
      shortForm: shortForm.text,
      words: this.ranker.lexicon,
    });
  }

  /** Frees the models' native memory. */
  async close(): Promise<void> {
    await Promise.all([this.ranker.close(), this.wordTagger.close()]);
  }

  async #tagUndefined(drafts: readonly Draft[], signal: AbortSignal | undefined): Promise<void> {
    for await (const batch of batches(doubtfulPassages(drafts), { limit: PASSAGES_IN_A_BATCH })) {
      const logits = await this.wordTagger.logits(batch, { signal });
      for (const [index, { draft, spans, core }] of batch.entries()) {
        for (const { kind, start, end } of runsOf(decodeLabels(logits[index]!))) {
          if (start < core.start || start >= core.end) continue;
          const words = spans.slice(start, end);
          if (kind === "short")
            draft.shortForms.push(...toMentions(draft.text, words, draft.defined));
          else draft.longForms.push(spanOf(draft.text, words[0]!.start, words.at(-1)!.end));
        }
      }
    }
  }
}

/** The passages that are worth the network's time: those with a possible acronym that is not defined. */
function* doubtfulPassages(drafts: readonly Draft[]): Generator<PlacedPassage & { draft: Draft }> {
  for (const draft of drafts) {
    const isDoubtful = (word: Span, index: number, words: readonly Span[]): boolean => {
      // A lone capital can start a compound such as R&D or I/O.
      const text =
        word.text.length === 1 && words[index + 2]?.start === word.end + 1
          ? draft.text.slice(word.start, word.end + 2)
          : word.text;
      return looksLikeShortForm(text) && !findOverlap(draft.defined, word);
    };
    const hints = definitionLabels(draft.words, draft.definitions);
    for (const sentence of draft.sentences) {
      if (!sentence.words.some(isDoubtful)) continue;
      const { start, end } = wordRange(draft.words, sentence);
      for (const passage of toPassages(sentence.words, hints.slice(start, end))) {
        if (passage.spans.some(isDoubtful)) yield { ...passage, draft };
      }
    }
  }
}

function finish({ text, definitions, defined, shortForms, longForms }: Draft): Tagging {
  const nonProse = findNonProse(text);
  const sites = definitions.map(({ shortForm }) => shortForm);
  const mentions = [...defined, ...shortForms].filter(
    (form) => !findOverlap(nonProse, form) || findOverlap(sites, form),
  );
  const paired = definitions.map(({ longForm }) => longForm).sort(byStart);
  return {
    shortForms: mentions
      .sort(byStart)
      .filter((form, index) => form.start >= (mentions[index - 1]?.end ?? 0)),
    longForms: [...paired, ...longForms.filter((form) => !findOverlap(paired, form))].sort(byStart),
    definitions,
  };
}

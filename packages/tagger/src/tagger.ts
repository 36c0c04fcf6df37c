import {
  asMarkedText,
  type Definition,
  findOverlap,
  type Label,
  type MarkedText,
  normalExpansion,
  type Range,
  SduError,
  type Span,
  slices,
} from "@sdu/text";
import type { KnownForms } from "./known-forms.js";
import { withMarkup } from "./markup.js";
import { type Finders, type Forms, findMentions } from "./mention-finder.js";
import { formLabels } from "./passages.js";
import { plainFormFinder } from "./plain-forms.js";
import { joinWords, splitSentencePassages } from "./pre-split.js";
import type { PairRanker } from "./ranker/pair-ranker.js";
import { sectionsOf } from "./sections.js";
import { findNonProse } from "./short-forms.js";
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

/** Enough to fill a GPU with the doubtful sentences, and few enough to be soon freed. */
const CHARACTERS_IN_A_BATCH = 2_000_000;
const SENTENCES_IN_A_BATCH = 1024;
const byStart = (a: Range, b: Range): number => a.start - b.start;

/** Finds acronyms and their definitions in text of any length. Get one from `loadTagger`. */
export class Tagger {
  readonly #finders: Finders;

  /** @internal */
  constructor(
    private readonly ranker: PairRanker,
    private readonly wordTagger: WordTagger,
    listed?: KnownForms,
  ) {
    const plain = wordTagger.followsShapes ? plainFormFinder(ranker.lexicon) : undefined;
    this.#finders = { listed, plain, network: wordTagger };
  }

  async tag(text: string | MarkedText, options: TagOptions = {}): Promise<Tagging> {
    return (await this.tagAll([text], options))[0]!;
  }

  /** The same as `tag` on each text, but faster. */
  async tagAll(
    texts: readonly (string | MarkedText)[],
    options: TagOptions = {},
  ): Promise<Tagging[]> {
    const { only, signal } = options;
    if (only !== undefined && only !== "definitions") {
      throw new SduError("INVALID_ARGUMENT", `The option only is "${only}".`, {
        remedy: 'Give "definitions", or leave it out.',
      });
    }
    signal?.throwIfAborted();
    const taggings: Tagging[] = [];
    const size = { limit: CHARACTERS_IN_A_BATCH, sizeOf: ({ text }: MarkedText) => text.length };
    for (const batch of slices(texts.map(asMarkedText), size)) {
      const sections = batch.map(({ text }) => sectionsOf(text));
      const defined = (await this.ranker.define(sections, signal)).map((found, index) => ({
        sections: sections[index]!,
        definitions: withMarkup(found, batch[index]!.definitions),
      }));
      const forms = await findMentions(defined, only ? {} : this.#finders, signal);
      for (const [index, { text }] of batch.entries())
        taggings.push(finish(text, defined[index]!.definitions, forms[index]!));
    }
    return taggings;
  }

  /**
   * A label for each word of sentences that are already split into words, as SciAI's are. The
   * default model takes the same path as in `tag`; any other reads every sentence.
   */
  async tagWords(
    sentences: readonly (readonly string[])[],
    options: Pick<TagOptions, "signal"> = {},
  ): Promise<Label[][]> {
    if (this.#finders.plain) {
      const joined = sentences.map(joinWords);
      const taggings = await this.tagAll(joined, { signal: options.signal });
      return joined.map(({ spans }, index) => formLabels(spans, taggings[index]!));
    }
    const labels: Label[][] = [];
    for (const batch of slices(sentences, { limit: SENTENCES_IN_A_BATCH })) {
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
}

function finish(text: string, definitions: readonly Definition[], forms: Forms): Tagging {
  const nonProse = forms.shortForms.length > 0 ? findNonProse(text) : [];
  const sites = definitions.map(({ shortForm }) => shortForm);
  const shortForms: Span[] = [];
  for (const form of forms.shortForms.sort(byStart)) {
    const isProse = !findOverlap(nonProse, form) || findOverlap(sites, form);
    if (isProse && form.start >= (shortForms.at(-1)?.end ?? 0)) shortForms.push(form);
  }
  const paired = definitions.map(({ longForm }) => longForm).sort(byStart);
  const unpaired = forms.longForms.filter((form) => !findOverlap(paired, form));
  return { shortForms, longForms: paired.concat(unpaired).sort(byStart), definitions };
}

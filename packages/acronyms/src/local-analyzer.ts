import {
  checkMinConfidence,
  type DisambiguateOptions,
  type Disambiguator,
} from "@sdu/disambiguator";
import { linkMentions, type Tagger, type Tagging } from "@sdu/tagger";
import { type Definition, type Lazy, type MarkedText, type Span, slices } from "@sdu/text";
import type { Analysis, Mention } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import { clockTime } from "./clock-time.js";
import { glossaryOf } from "./glossary.js";
import { type Question, type Retriever, retrieve } from "./retriever.js";

/** A text that is tagged and linked. Its `spans` wait for a meaning. */
export interface Draft extends Question {
  readonly definitions: readonly Definition[];
  /** The mentions whose meaning the text itself gives. */
  readonly settled: readonly Mention[];
}

const BATCH = { limit: 2_000_000, sizeOf: ({ text }: MarkedText): number => text.length + 100 };

/** Tags, links and retrieves on the calling thread. */
export class LocalAnalyzer implements Analyzer, Retriever {
  constructor(
    private readonly tagger: Tagger,
    private readonly disambiguator: Lazy<Disambiguator>,
  ) {}

  async analyzeAll(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]> {
    const parts: Analysis[][] = [];
    checkOptions(options);
    for (const batch of slices(texts, BATCH))
      parts.push(await complete(await this.draft(batch, options), this, options));
    return parts.flat();
  }

  async draft(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Draft[]> {
    const taggings = await this.tagger.tagAll(texts, options);
    return taggings.map((tagging, index) => this.#link(texts[index]!.text, tagging));
  }

  async retrieve(
    questions: readonly Question[],
    options: DisambiguateOptions,
  ): Promise<Mention[][]> {
    return retrieve(await this.disambiguator.get(), questions, options);
  }

  async close(): Promise<void> {
    await Promise.all([this.tagger.close(), this.disambiguator.close((opened) => opened.close())]);
  }

  #link(text: string, tagging: Tagging): Draft {
    const { definitions } = tagging;
    const settled: Mention[] = [];
    const spans: Span[] = [];
    const expansions = new Map<Definition, string>();
    for (const definition of definitions)
      expansions.set(definition, this.tagger.expansionOf(definition));
    for (const { mention, definition } of linkMentions(tagging)) {
      const { start, end } = mention;
      const meant: Mention | undefined = definition
        ? {
            text: mention.text,
            start,
            end,
            status: "defined",
            expansion: expansions.get(definition)!,
            confidence: definition.confidence,
          }
        : clockTime(text, mention);
      if (meant) settled.push(meant);
      else spans.push(mention);
    }
    return { text, spans, definitions, settled };
  }
}

/** Throws for bad options, and for a call that is already aborted. */
export function checkOptions({ minConfidence, signal }: AnalyzeOptions): void {
  checkMinConfidence(minConfidence);
  signal?.throwIfAborted();
}

/** Gets the meanings that some drafts wait for, and makes their analyses. */
export async function complete(
  drafts: readonly Draft[],
  retriever: Retriever,
  options: AnalyzeOptions,
): Promise<Analysis[]> {
  const questions = drafts
    .filter(({ spans }) => spans.length > 0)
    .map(({ text, spans }) => ({ text, spans }));
  const found = questions.length > 0 ? await retriever.retrieve(questions, options) : [];
  let next = 0;
  return drafts.map(({ spans, definitions, settled }) => {
    const mentions =
      spans.length > 0 ? settled.concat(found[next++]!).sort((a, b) => a.start - b.start) : settled;
    return { definitions, mentions, glossary: glossaryOf(mentions) };
  });
}

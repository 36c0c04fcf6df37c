import {
  type Answer,
  checkMinConfidence,
  type Disambiguator,
  type Usage,
} from "@sdu/disambiguator";
import { linkMentions, type Tagger, type Tagging } from "@sdu/tagger";
import {
  type Definition,
  type Lazy,
  type MarkedText,
  Pacer,
  type Span,
  shortFormKey,
  slices,
} from "@sdu/text";
import type { Analysis, Mention } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import { clockTime } from "./clock-time.js";
import { splitCompound } from "./compounds.js";
import { glossaryOf } from "./glossary.js";

/** A text that is being analysed. */
interface Draft {
  readonly text: string;
  readonly definitions: readonly Definition[];
  /** The mentions whose meaning is settled, in no order. */
  readonly mentions: Mention[];
  /** Those that wait for one. */
  open: Span[];
  /** By short form, since an acronym has one meaning in a text. */
  readonly answers: Map<string, Answer>;
}

const BATCH = { limit: 2_000_000, sizeOf: ({ text }: MarkedText): number => text.length + 100 };

/** Tags, links and retrieves on the calling thread. */
export class LocalAnalyzer implements Analyzer {
  constructor(
    private readonly tagger: Tagger,
    private readonly disambiguator: Lazy<Disambiguator>,
  ) {}

  async analyzeAll(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]> {
    checkMinConfidence(options.minConfidence);
    const pacer = new Pacer(options.signal);
    const analyses: Analysis[] = [];
    for (const batch of slices(texts, BATCH)) {
      const taggings = await this.tagger.tagAll(batch, options);
      const drafts = taggings.map((tagging, index) => this.#link(batch[index]!.text, tagging));
      const open = drafts.filter((draft) => draft.open.length > 0);
      if (open.length > 0) await this.#retrieve(open, options);
      for (const { text, definitions, mentions } of drafts) {
        mentions.sort((a, b) => a.start - b.start);
        analyses.push({ definitions, mentions, glossary: glossaryOf(mentions) });
        if (pacer.isDue(text.length / 10)) await pacer.pause();
      }
    }
    return analyses;
  }

  async close(): Promise<void> {
    await Promise.all([this.tagger.close(), this.disambiguator.close((opened) => opened.close())]);
  }

  /** Settles the mentions whose meaning the text itself gives. */
  #link(text: string, tagging: Tagging): Draft {
    const { definitions } = tagging;
    const draft: Draft = { text, definitions, mentions: [], open: [], answers: new Map() };
    const expansions = new Map<Definition, string>();
    for (const definition of definitions)
      expansions.set(definition, this.tagger.expansionOf(definition));
    for (const { mention, definition } of linkMentions(tagging)) {
      const { start, end } = mention;
      const settled: Mention | undefined = definition
        ? {
            text: mention.text,
            start,
            end,
            status: "defined",
            expansion: expansions.get(definition)!,
            confidence: definition.confidence,
          }
        : clockTime(text, mention);
      if (settled) draft.mentions.push(settled);
      else draft.open.push(mention);
    }
    return draft;
  }

  /** Settles the open mentions. A compound that stays unknown may be made of acronyms that are not. */
  async #retrieve(drafts: readonly Draft[], options: AnalyzeOptions): Promise<void> {
    const disambiguator = await this.disambiguator.get();
    const isKnown = (form: string): boolean => disambiguator.knows(form);
    await ask(disambiguator, drafts, options);
    for (const draft of drafts) {
      draft.open = draft.open.flatMap((span) => {
        const isUnknown = draft.answers.get(shortFormKey(span.text))!.status === "unknown";
        const parts = isUnknown ? splitCompound(span, isKnown) : [];
        return parts.length > 0 ? parts : span;
      });
    }
    await ask(disambiguator, drafts, options);
    for (const { open, mentions, answers } of drafts) {
      for (const { text, start, end } of open)
        mentions.push(Object.assign({ text, start, end }, answers.get(shortFormKey(text))!));
    }
  }
}

/** Gets an answer for each open acronym that has none yet. */
async function ask(
  disambiguator: Disambiguator,
  drafts: readonly Draft[],
  options: AnalyzeOptions,
): Promise<void> {
  const usages: (Usage & Pick<Draft, "answers">)[] = [];
  for (const { text, open, answers } of drafts) {
    const groups = new Map<string, Span[]>();
    for (const span of open) {
      const shortForm = shortFormKey(span.text);
      if (answers.has(shortForm) || groups.get(shortForm)?.push(span)) continue;
      const mentions = [span];
      groups.set(shortForm, mentions);
      usages.push({ shortForm, text, mentions, answers });
    }
  }
  const found = await disambiguator.disambiguate(usages, options);
  for (const [at, { answers, shortForm }] of usages.entries()) answers.set(shortForm, found[at]!);
}

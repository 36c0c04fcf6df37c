import type { Answer, DisambiguateOptions, Disambiguator } from "@sdu/disambiguator";
import { linkMentions, type Tagger, type Tagging, type TagOptions } from "@sdu/tagger";
import { type Definition, type MarkedText, SduError, type Span, shortFormKey } from "@sdu/text";
import type { Analysis, Defined, Mention } from "./analysis.js";
import { clockTime } from "./clock-time.js";
import { splitCompound } from "./compounds.js";
import { glossaryOf } from "./glossary.js";

export interface AnalyzeOptions extends TagOptions, DisambiguateOptions {}

/** Explains the acronyms of texts. Get one from `load`. */
export class Acronyms {
  constructor(
    private readonly tagger: Tagger,
    private readonly disambiguator: Disambiguator,
  ) {}

  /** Finds a text's acronyms, links them to its definitions, and retrieves meanings for the rest. */
  async analyze(text: string | MarkedText, options: AnalyzeOptions = {}): Promise<Analysis> {
    return (await this.analyzeAll([text], options))[0]!;
  }

  /** The same as `analyze` on each text, but faster. */
  async analyzeAll(
    inputs: readonly (string | MarkedText)[],
    options: AnalyzeOptions = {},
  ): Promise<Analysis[]> {
    const texts = inputs.map((input) => (typeof input === "string" ? input : input?.text));
    if (!texts.every((text) => typeof text === "string")) {
      throw new SduError("INVALID_ARGUMENT", "A text is not a string.", {
        remedy: "Decode bytes before analysing them.",
      });
    }
    const taggings = await this.tagger.tagAll(inputs, options);
    const linked = taggings.map((tagging, index) => this.#link(texts[index]!, tagging));
    const whole = await this.#retrieve(
      texts,
      linked.map(({ others }) => others),
      options,
    );
    // A compound that stays unknown may be made of acronyms that are not.
    const isKnown = (form: string): boolean => this.disambiguator.knows(form);
    const splits = whole.map((mentions) =>
      mentions.map((mention) =>
        mention.status === "unknown" ? splitCompound(mention, isKnown) : [],
      ),
    );
    const parts = await this.#retrieve(
      texts,
      splits.map((split) => split.flat()),
      options,
      whole,
    );
    return linked.map(({ settled }, index) => {
      const unsplit = whole[index]!.filter((_, at) => splits[index]![at]!.length === 0);
      const mentions = [...settled, ...unsplit, ...parts[index]!].sort((a, b) => a.start - b.start);
      return {
        definitions: taggings[index]!.definitions,
        mentions,
        glossary: glossaryOf(mentions),
      };
    });
  }

  /** Frees the models' native memory. */
  async close(): Promise<void> {
    await Promise.all([this.tagger.close(), this.disambiguator.close()]);
  }

  /** The mentions whose meaning the text itself settles, and the others. */
  #link(text: string, tagging: Tagging): { settled: Mention[]; others: Span[] } {
    const meanings = new Map<Definition, Defined>(
      tagging.definitions.map((definition) => [
        definition,
        {
          status: "defined",
          expansion: this.tagger.expansionOf(definition),
          confidence: definition.confidence,
        },
      ]),
    );
    const [settled, others]: [Mention[], Span[]] = [[], []];
    for (const { mention, definition } of linkMentions(tagging)) {
      const meaning = definition ? meanings.get(definition) : clockTime(text, mention);
      if (meaning) settled.push({ ...mention, ...meaning });
      else others.push(mention);
    }
    return { settled, others };
  }

  /** Each text's spans as mentions. An acronym has one meaning in a text, so those in `earlier` keep theirs. */
  async #retrieve(
    texts: readonly string[],
    spans: readonly (readonly Span[])[],
    options: DisambiguateOptions,
    earlier: readonly (readonly Mention[])[] = [],
  ): Promise<Mention[][]> {
    const answers = texts.map(
      (_, index) =>
        new Map<string, Defined | Answer>(
          earlier[index]?.map((mention) => [shortFormKey(mention.text), mention]),
        ),
    );
    const usages = spans.flatMap((own, index) => {
      const groups = new Map<string, Span[]>();
      for (const span of own) {
        const key = shortFormKey(span.text);
        if (!answers[index]!.has(key) && !groups.get(key)?.push(span)) groups.set(key, [span]);
      }
      return [...groups].map(([shortForm, mentions]) => ({
        index,
        shortForm,
        mentions,
        text: texts[index]!,
      }));
    });
    for (const [at, answer] of (await this.disambiguator.disambiguate(usages, options)).entries()) {
      answers[usages[at]!.index]!.set(usages[at]!.shortForm, answer);
    }
    // The span comes first for the order of the fields, and last since an earlier answer has its own.
    return spans.map((own, index) =>
      own.map((span) => ({ ...span, ...answers[index]!.get(shortFormKey(span.text))!, ...span })),
    );
  }
}

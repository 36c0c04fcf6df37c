import type { DisambiguateOptions, Disambiguator, Usage } from "@sdu/disambiguator";
import { linkMentions, type Tagger, type Tagging, type TagOptions } from "@sdu/tagger";
import { type Definition, SduError, type Span, shortFormKey } from "@sdu/text";
import type { Analysis, Defined, Mention } from "./analysis.js";
import { splitCompound } from "./compounds.js";
import { glossaryOf } from "./glossary.js";

export interface AnalyzeOptions extends TagOptions, DisambiguateOptions {}

interface SpanUsage extends Usage {
  readonly mentions: Span[];
}

/** Explains the acronyms of texts. Get one from `load`. */
export class Acronyms {
  constructor(
    private readonly tagger: Tagger,
    private readonly disambiguator: Disambiguator,
  ) {}

  /** Finds a text's acronyms, links them to its definitions, and retrieves meanings for the rest. */
  async analyze(text: string, options: AnalyzeOptions = {}): Promise<Analysis> {
    return (await this.analyzeAll([text], options))[0]!;
  }

  /** The same as `analyze` on each text, but faster. */
  async analyzeAll(texts: readonly string[], options: AnalyzeOptions = {}): Promise<Analysis[]> {
    if (!texts.every((text) => typeof text === "string")) {
      throw new SduError("INVALID_ARGUMENT", "A text is not a string.", {
        remedy: "Decode bytes before analysing them.",
      });
    }
    const taggings = await this.tagger.tagAll(texts, options);
    const linked = taggings.map((tagging, index) => this.#link(texts[index]!, tagging));
    const answers = await this.disambiguator.disambiguate(
      linked.flatMap(({ usages }) => usages),
      options,
    );
    let next = 0;
    return linked.map(({ defined, usages }, index) => {
      const others = usages.flatMap(({ mentions }) => {
        const answer = answers[next++]!;
        return mentions.map((mention): Mention => ({ ...mention, ...answer }));
      });
      const mentions = [...defined, ...others].sort((a, b) => a.start - b.start);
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

  /** The mentions that a text defines, and a usage for each acronym that it does not. */
  #link(text: string, tagging: Tagging): { defined: Mention[]; usages: SpanUsage[] } {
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
    const defined: Mention[] = [];
    const usages = new Map<string, SpanUsage>();
    for (const { mention, definition } of linkMentions(tagging)) {
      if (definition) {
        defined.push({ ...mention, ...meanings.get(definition)! });
        continue;
      }
      for (const part of splitCompound(mention, (form) => this.disambiguator.knows(form))) {
        const shortForm = shortFormKey(part.text);
        if (!usages.has(shortForm)) usages.set(shortForm, { shortForm, text, mentions: [] });
        usages.get(shortForm)!.mentions.push(part);
      }
    }
    return { defined, usages: [...usages.values()] };
  }
}

import { openSession, rankOptions, readModelMeta, type Session } from "@sdu/runtime";
import {
  type Definition,
  type FolderMeta,
  indexAt,
  overlaps,
  Pacer,
  type Range,
  type Span,
  spanOf,
  splitWords,
} from "@sdu/text";
import { Lexicon } from "../lexicon.js";
import type { Section } from "../sections.js";
import { type Choice, choiceAt, sitesAt } from "./candidates.js";
import { rankerFeatures } from "./features.js";
import { spelledByInitials } from "./initials.js";
import { isBracketLead, openingBrackets, proseLeads } from "./leads.js";
import { promisingCandidates } from "./promising.js";
import type { Run } from "./site.js";
import { type Token, tokenize } from "./tokens.js";
import { isVetoed } from "./vetoes.js";

/** The `meta.json` of a pair ranker's folder. */
export interface RankerMeta extends FolderMeta {
  /** The least confidence of a definition. */
  readonly threshold: number;
}

export const RANKER_FORMAT: FolderMeta = { kind: "pair-ranker", format: 1 };

/** This near the threshold, the little chance that the other candidates take can decide, so all are scored. */
const BORDERLINE = 0.15;

/** A site that is left to the trees. */
interface Doubt {
  readonly text: string;
  readonly choice: Choice;
  /** The indexes of the candidates to score. */
  readonly wanted: readonly number[];
  /** The definitions of its text. */
  readonly found: Definition[];
}

/**
 * Finds definitions. Unless initials settle it, it lists the long forms that a possible short form
 * could have, scores them with boosted trees, and keeps the best if it is likely enough.
 */
export class PairRanker {
  private constructor(
    readonly lexicon: Lexicon,
    private readonly session: Session,
    private readonly threshold: number,
  ) {}

  static async load(folder: string): Promise<PairRanker> {
    const { threshold } = await readModelMeta<RankerMeta>(folder, RANKER_FORMAT);
    const lexicon = await Lexicon.load(folder);
    // onnxruntime has no CUDA kernel for trees.
    return new PairRanker(
      lexicon,
      await openSession(folder, "model.onnx", { device: "cpu", threads: 1 }),
      threshold,
    );
  }

  /** The definitions of each text, in the order of their short forms. */
  async define(texts: readonly Iterable<Section>[], signal?: AbortSignal): Promise<Definition[][]> {
    const found: Definition[][] = texts.map(() => []);
    const pacer = new Pacer(signal);
    const doubts: Doubt[] = [];
    for (const [document, sections] of texts.entries()) {
      for (const section of sections) {
        readSection(section, found[document]!, doubts);
        if (!pacer.isDue(section.core.end - section.core.start)) continue;
        await this.#settle(doubts.splice(0));
        await pacer.pause();
      }
    }
    await this.#settle(doubts);
    return found.map(withoutRivals);
  }

  async #settle(doubts: readonly Doubt[]): Promise<void> {
    const features = doubts.map(({ choice, wanted }) =>
      rankerFeatures(choice, this.lexicon, wanted),
    );
    const again: Doubt[] = [];
    for (const [index, chances] of (await rankOptions(this.session, features)).entries()) {
      const { text, choice, wanted, found } = doubts[index]!;
      const best = Math.max(...chances);
      const { length } = choice.candidates;
      if (wanted.length < length && Math.abs(best - this.threshold) < BORDERLINE) {
        again.push({ text, choice, wanted: [...choice.candidates.keys()], found });
        continue;
      }
      const confidence = Math.round(1000 * best) / 1000;
      const long = choice.candidates[wanted[chances.indexOf(best)]!]!;
      if (confidence < this.threshold) continue;
      const shortForm = spanOfRun(text, choice.tokens, choice.short);
      const definition = { shortForm, longForm: spanOfRun(text, choice.tokens, long), confidence };
      if (!isVetoed(definition)) found.push(definition);
    }
    if (again.length > 0) await this.#settle(again);
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

/** Adds a section's plain definitions to `found`, and its other sites to `doubts`. */
function readSection(section: Section, found: Definition[], doubts: Doubt[]): void {
  const { text } = section;
  const leads = proseLeads(section);
  for (const open of openingBrackets(section)) {
    const definition = spelledByInitials(text, open);
    if (definition) found.push(definition);
    else if (isBracketLead(text, open)) leads.push(open);
  }
  let sentence: Range | undefined;
  let tokens: Token[] = [];
  for (const lead of leads.sort((a, b) => a - b)) {
    if (!sentence || lead >= sentence.end) {
      sentence = section.sentenceAt(lead);
      tokens = tokenize(text, splitWords(text, sentence));
    }
    const index = indexAt(tokens, lead);
    if (index === tokens.length || tokens[index]!.start > lead) continue;
    for (const site of sitesAt(tokens, index)) {
      const choice = choiceAt(tokens, site);
      const wanted = choice ? promisingCandidates(choice) : [];
      if (choice && wanted.length > 0) doubts.push({ text, choice, wanted, found });
    }
  }
}

/** The span of `text` that a run of tokens covers. */
export function spanOfRun(text: string, tokens: readonly Token[], run: Run): Span {
  return spanOf(text, tokens[run.first]!.start, tokens[run.last]!.end);
}

/** Of neighbours that claim the same short form, or read one pair both ways, keeps the surer. */
function withoutRivals(definitions: Definition[]): Definition[] {
  const kept: Definition[] = [];
  for (const definition of definitions.sort((a, b) => a.shortForm.start - b.shortForm.start)) {
    const last = kept.at(-1);
    const rivals =
      last &&
      (overlaps(last.shortForm, definition.shortForm) ||
        (overlaps(last.shortForm, definition.longForm) &&
          overlaps(last.longForm, definition.shortForm)));
    if (!rivals) kept.push(definition);
    else if (definition.confidence > last.confidence) kept[kept.length - 1] = definition;
  }
  return kept;
}

import type { Definition, Span } from "@sdu/text";

/** What an acronym may stand for, and the chance that it does. */
export interface Meaning {
  readonly expansion: string;
  readonly confidence: number;
}

/** One occurrence of an acronym, with whatever is known of its meaning. */
export interface Mention extends Span, Partial<Meaning> {
  /** The source of a meaning that the text does not give, and the cosine of the two contexts. */
  readonly evidence?: { readonly source: string; readonly similarity: number };
  /** The likeliest first. */
  readonly alternatives?: readonly Meaning[];
}

/** What the rules need of an analysis by `@sdu/acronyms`. Each list is in the order of the text. */
export interface Analysis {
  readonly definitions: readonly Definition[];
  readonly mentions: readonly Mention[];
}

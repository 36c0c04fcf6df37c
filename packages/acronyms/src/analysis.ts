import type { Answer } from "@sdu/disambiguator";
import type { Position } from "@sdu/documents";
import type { Definition, Span } from "@sdu/text";

/** The meaning that the text itself gives an acronym. */
export interface Defined {
  readonly status: "defined";
  readonly expansion: string;
  /** That of its definition. */
  readonly confidence: number;
}

/** A span, with its place in the source if the document was read from markup or pages. */
export type PlacedSpan = Span & Position;

/** One occurrence of an acronym, and what it means there. */
export type Mention = PlacedSpan & (Defined | Answer);

export type Status = Mention["status"];

/** One meaning of one acronym in a text. An unknown acronym has no expansion and no confidence. */
export interface GlossaryEntry {
  /** In the singular. */
  readonly shortForm: string;
  readonly expansion?: string;
  readonly status: Status;
  readonly confidence?: number;
  /** How many mentions it has. */
  readonly count: number;
}

/** The acronyms of a text. Each list is in the order of the text. */
export interface Analysis {
  readonly definitions: readonly (Definition &
    Readonly<Record<"shortForm" | "longForm", PlacedSpan>>)[];
  readonly mentions: readonly Mention[];
  readonly glossary: readonly GlossaryEntry[];
}

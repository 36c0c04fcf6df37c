/** The ways of setting a short form (SF) beside its long form (LF), in the order of their ids. */
export const LAYOUTS = [
  "bracketed", // LF (SF)
  "bracketed-last", // LF (EC 1.15.1.1; SOD)
  "apposed", // LF, SF, …
  "named", // LF, abbreviated as SF
  "explained", // SF (LF)
  "glossed", // SF: LF
  "spelled-out", // SF stands for LF
  "listed", // a line of a glossary
] as const;

export type Layout = (typeof LAYOUTS)[number];

/** Inclusive indexes of a run of tokens. */
export interface Run {
  readonly first: number;
  readonly last: number;
}

/** A place in a sentence that is laid out like a definition. */
export interface Site {
  readonly layout: Layout;
  readonly short: Run;
  /** The token of the long form that is nearest to the short form. Its other end is to be found. */
  readonly anchor: number;
  /** Whether words such as "hereafter", or quotes, mark the short form as one. */
  readonly cued: boolean;
}

/** 1 for an opening bracket, -1 for a closing one, and 0 for anything else. */
export function bracketStep(text: string | undefined): number {
  if (text?.length !== 1) return 0;
  if (text === "(" || text === "[" || text === "{" || text === "（") return 1;
  return text === ")" || text === "]" || text === "}" || text === "）" ? -1 : 0;
}

/** Whether a token is a quote or a mark of emphasis, which can wrap either form. */
export function isWrapper(text: string | undefined): boolean {
  return text?.length === 1 && "\"'`“”‘’«»„*_".includes(text);
}

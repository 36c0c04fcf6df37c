import type { Range } from "@sdu/text";

/** The name of each rule, and what it reports. */
export const RULES = {
  "never-defined": "An acronym is used, and never defined.",
  "used-before-definition": "An acronym is used before its definition.",
  "never-used": "An acronym is defined, and never used.",
  "defined-twice": "An acronym is defined again with the same meaning.",
  "conflicting-meanings": "An acronym is defined with different meanings.",
  "spelled-out-again": "A long form is written out after its acronym was defined.",
} as const;

export type Rule = keyof typeof RULES;

/** One fault. Its range is that of the words at fault. */
export interface Finding extends Range {
  readonly rule: Rule;
  /** In the singular. */
  readonly shortForm: string;
  readonly message: string;
  /** The likely expansion of an acronym that is never defined. */
  readonly suggestion?: string;
  /** The short form of the definition that the fault is judged against. */
  readonly definition?: Range;
}

/** What a rule reports about one acronym. */
export type Fault = Omit<Finding, "rule" | "shortForm">;

/** Words of the text as a message quotes them: on one line. */
export function quote(words: string): string {
  return `"${words.replace(/\s+/g, " ")}"`;
}

/** A span without its text, and without whatever else it carries. */
export function rangeOf({ start, end }: Range): Range {
  return { start, end };
}

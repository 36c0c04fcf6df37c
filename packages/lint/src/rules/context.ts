import type { Capitals } from "../capitals.js";
import type { Fault } from "../finding.js";
import type { Layout } from "../layout.js";
import type { Term } from "../terms.js";

/** What every rule can see of a text. */
export interface Context {
  readonly text: string;
  readonly terms: readonly Term[];
  readonly layout: Layout;
  readonly capitals: Capitals;
  readonly isManual: boolean;
  /** Whether the readers know an acronym, so that it needs no definition. */
  isWellKnown(shortForm: string): boolean;
}

/** Prepares a rule for a text. The result gives the faults of one acronym. */
export type Check = (context: Context) => (term: Term) => Fault[];

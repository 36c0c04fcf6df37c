import type { SciAdExample } from "@sdu/eval";
import { SduError } from "@sdu/text";
import { duplicateKey, groupExamples, labelsOf } from "./duplicates.js";

/**
 * What to keep of duplicates whose labels differ: the first with the most common label, the first
 * whatever its label, or none.
 */
export type ConflictPolicy = "majority" | "first" | "drop";

export interface DedupeOptions {
  /** Default: `majority`. */
  readonly conflicts?: ConflictPolicy;
  /** The examples of earlier splits. Their duplicates are removed, whatever their labels. */
  readonly against?: readonly SciAdExample[];
}

export interface Deduplicated<Example> {
  /** In their order. */
  readonly kept: readonly Example[];
  readonly removed: readonly Example[];
  /** Each set of duplicates in this split whose labels differ. */
  readonly conflicts: readonly (readonly Example[])[];
}

const POLICIES: Readonly<
  Record<
    ConflictPolicy,
    <Example extends SciAdExample>(group: readonly Example[]) => Example | undefined
  >
> = {
  majority(group) {
    const votes = new Map<string | undefined, number>();
    for (const { expansion } of group) votes.set(expansion, (votes.get(expansion) ?? 0) + 1);
    return group.reduce((best, example) =>
      votes.get(example.expansion)! > votes.get(best.expansion)! ? example : best,
    );
  },
  first: (group) => group[0],
  drop: () => undefined,
};

/** Keeps at most one of each set of duplicates in a split. */
export function dedupe<Example extends SciAdExample>(
  examples: readonly Example[],
  options: DedupeOptions = {},
): Deduplicated<Example> {
  const { conflicts: policy = "majority", against = [] } = options;
  if (!Object.hasOwn(POLICIES, policy)) {
    throw new SduError("INVALID_ARGUMENT", `"${policy}" is no policy for conflicts.`, {
      remedy: "Use majority, first or drop.",
    });
  }
  const taken = new Set(against.map(duplicateKey));
  const survivors = new Set<Example | undefined>();
  const conflicts: Example[][] = [];
  for (const [key, group] of groupExamples(examples)) {
    const inConflict = labelsOf(group).length > 1;
    if (inConflict) conflicts.push(group);
    if (!taken.has(key)) survivors.add(inConflict ? POLICIES[policy](group) : group[0]);
  }
  const [kept, removed]: [Example[], Example[]] = [[], []];
  for (const example of examples) (survivors.delete(example) ? kept : removed).push(example);
  return { kept, removed, conflicts };
}

import type { SciAdExample } from "@sdu/eval";

/** Equal for duplicates: the same tokens, with the acronym at the same place. */
export function duplicateKey({ tokens, acronym }: SciAdExample): string {
  return JSON.stringify([acronym, tokens]);
}

/** The examples by their key, in the order of first appearance. */
export function groupExamples<Example extends SciAdExample>(
  examples: readonly Example[],
): Map<string, Example[]> {
  const groups = new Map<string, Example[]>();
  for (const example of examples) {
    const key = duplicateKey(example);
    if (!groups.get(key)?.push(example)) groups.set(key, [example]);
  }
  return groups;
}

/** The distinct labels of some examples. */
export function labelsOf(examples: readonly SciAdExample[]): string[] {
  return [...new Set(examples.flatMap(({ expansion }) => expansion ?? []))];
}

/** Each set of two or more examples that are duplicates of one another. */
export function findDuplicates<Example extends SciAdExample>(
  examples: readonly Example[],
): Example[][] {
  return [...groupExamples(examples).values()].filter((group) => group.length > 1);
}

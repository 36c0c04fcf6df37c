import type { SciAdExample } from "@sdu/eval";
import { duplicateKey, findDuplicates, groupExamples, labelsOf } from "./duplicates.js";

/** A part of a whole. Its share is 0 if the whole is empty. */
export interface Share {
  readonly count: number;
  readonly of: number;
  readonly share: number;
}

/** The last three are the statistics of Egan and Bohannon (2021). */
export interface DuplicateStatistics {
  /** Of the dev examples, those with a duplicate in train. */
  readonly devInTrain: Share;
  /** Of the distinct examples that train and dev together hold more than once, those with several labels. */
  readonly severalLabels: Share;
  /** Of the dev examples with a duplicate in train, those that share a label with one. */
  readonly shareLabel: Share;
  /** Of the same examples, those whose label conflicts with one. An example can be in both. */
  readonly conflict: Share;
}

function shareOf<T>(items: readonly T[], isCounted: (item: T) => boolean): Share {
  const count = items.filter(isCounted).length;
  return { count, of: items.length, share: count / (items.length || 1) };
}

/** How much two labelled splits repeat themselves, and how well the repeats agree. */
export function duplicateStatistics(splits: {
  train: readonly SciAdExample[];
  dev: readonly SciAdExample[];
}): DuplicateStatistics {
  const train = groupExamples(splits.train);
  const dev = splits.dev.map((example) => ({
    own: example.expansion,
    labels: labelsOf(train.get(duplicateKey(example)) ?? []),
  }));
  const repeated = dev.filter(({ labels }) => labels.length > 0);
  return {
    devInTrain: shareOf(dev, ({ labels }) => labels.length > 0),
    severalLabels: shareOf(
      findDuplicates([...splits.train, ...splits.dev]),
      (group) => labelsOf(group).length > 1,
    ),
    shareLabel: shareOf(repeated, ({ own, labels }) => labels.some((label) => label === own)),
    conflict: shareOf(repeated, ({ own, labels }) => labels.some((label) => label !== own)),
  };
}

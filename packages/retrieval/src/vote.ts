import type { Hit } from "./query.js";

/** The votes for one label. */
export interface Tally<Item, Label> {
  readonly label: Label;
  /** Its part of all the weight, from 0 to 1. */
  readonly share: number;
  /** The hits that voted for it, in the order given. */
  readonly hits: readonly Hit<Item>[];
}

export interface VoteOptions<Item, Label> {
  /** The label of an item. Labels are compared as the keys of a `Map` are. Default: the item itself. */
  readonly label?: (item: Item) => Label;
  /** The weight of a hit's vote. Default: its similarity. A weight below 0 counts as 0. */
  readonly weight?: (hit: Hit<Item>) => number;
  /** Hits that are less similar than this do not vote. */
  readonly minSimilarity?: number;
}

/** The labels of some hits, the one with the most weight first; a tie goes to the earlier hit. */
export function tally<Item, Label = Item>(
  hits: readonly Hit<Item>[],
  options: VoteOptions<Item, Label> = {},
): Tally<Item, Label>[] {
  const totals = new Map<Label, { weight: number; hits: Hit<Item>[] }>();
  let all = 0;
  for (const hit of hits) {
    if (hit.similarity < (options.minSimilarity ?? -Infinity)) continue;
    const label = options.label ? options.label(hit.item) : (hit.item as unknown as Label);
    const weight = Math.max(0, options.weight?.(hit) ?? hit.similarity);
    const total = totals.get(label) ?? { weight: 0, hits: [] };
    total.weight += weight;
    total.hits.push(hit);
    totals.set(label, total);
    all += weight;
  }
  return [...totals]
    .map(([label, total]) => ({ label, share: total.weight / (all || 1), hits: total.hits }))
    .sort((a, b) => b.share - a.share);
}

/** The label with the most weight. Abstains, with `undefined`, if none voted or its share is below `minShare`. */
export function vote<Item, Label = Item>(
  hits: readonly Hit<Item>[],
  options: VoteOptions<Item, Label> & { readonly minShare?: number } = {},
): Label | undefined {
  const [winner] = tally(hits, options);
  return winner && winner.share >= (options.minShare ?? 0) ? winner.label : undefined;
}

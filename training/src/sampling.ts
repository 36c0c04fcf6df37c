import type { Random } from "@sdu/text";

/** One of the items, at random. */
export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)]!;
}

/** Up to `count` of the items, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ item }) => item);
}

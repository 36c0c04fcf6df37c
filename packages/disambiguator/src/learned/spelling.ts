/** The spelling to show for a meaning: the commonest, and of equals the one with the fewest capitals. */
export function commonSpelling(rows: readonly { readonly expansion: string }[]): string {
  const counts = new Map<string, number>();
  for (const { expansion } of rows) counts.set(expansion, (counts.get(expansion) ?? 0) + 1);
  const capitals = (spelling: string): number => spelling.match(/\p{Lu}/gu)?.length ?? 0;
  return [...counts].sort(([a, m], [b, n]) => n - m || capitals(a) - capitals(b))[0]![0];
}

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { VectorIndex } from "./vector-index.js";

const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map(String.fromCharCode) });
const cases = fc
  .record({ dimensions: fc.integer({ min: 1, max: 9 }), names: fc.array(text, { minLength: 1 }) })
  .chain(({ dimensions, names }) => {
    const number = fc.oneof(
      fc.integer({ min: -1, max: 1 }),
      fc.float({ noNaN: true, noDefaultInfinity: true }),
    );
    const vector = fc.array(number, { minLength: dimensions, maxLength: dimensions });
    const group = fc.option(fc.constantFrom(...names), { nil: undefined });
    const item = fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.parse(JSON.stringify(value)));
    const id = fc.option(text, { nil: undefined });
    return fc.record({
      dimensions: fc.constant(dimensions),
      rows: fc.array(fc.record({ vector, group, item, id }), { maxLength: 200, size: "max" }),
      queries: fc.array(fc.record({ vector, group }), { minLength: 1, maxLength: 5 }),
      k: fc.constantFrom(1, 3, 10, Infinity),
    });
  });

function build({ dimensions, rows }, storage) {
  const index = VectorIndex.from({ items: [], vectors: [] }, { dimensions, storage });
  for (const { item, vector, group, id } of rows) {
    const listed = (value) => (value === undefined ? undefined : [value]);
    index.add({ items: [item], vectors: [vector], groups: listed(group), ids: listed(id) });
  }
  return index;
}

const cosine = (a, b) =>
  a.reduce((sum, value, at) => sum + value * b[at], 0) / (Math.hypot(...a) * Math.hypot(...b) || 1);

describe.each([
  ["float32", 5],
  ["int8", 1],
])("%s", (storage, digits) => {
  test("search equals a naive loop, alone or in a batch", async () => {
    const property = fc.asyncProperty(cases, async ({ dimensions, rows, queries, k }) => {
      const numbered = rows.map(({ vector, group }, item) => ({ vector, group, item }));
      const index = build({ dimensions, rows: numbered }, storage);
      const results = await index.searchAll(queries, { k });
      for (const [at, { vector, group }] of queries.entries()) {
        const best = rows
          .filter((row) => group === undefined || row.group === group)
          .map((row) => cosine(row.vector, vector))
          .sort((a, b) => b - a)
          .slice(0, k)
          .map((value) => expect.closeTo(value, digits));
        const hits = results[at];
        expect(hits.map(({ similarity }) => similarity)).toEqual(best);
        expect(hits.map(({ item }) => cosine(rows[item].vector, vector))).toEqual(best);
        expect(new Set(hits.map(({ item }) => item)).size).toBe(best.length);
        expect(await index.search(vector, { k, group })).toEqual(hits);
        const [items, similarities] = [index.items(group), index.similarities(vector, group)];
        for (const hit of hits) expect(similarities[items.indexOf(hit.item)]).toBe(hit.similarity);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("an index survives saving and loading", async () => {
    const folder = tempFolder()();
    const property = fc.asyncProperty(cases, async (given) => {
      const index = build(given, storage);
      await index.save(folder);
      const contents = async (of) => [
        of.size,
        of.groups(),
        of.items(),
        await of.searchAll(given.queries, given),
      ];
      expect(await contents(await VectorIndex.load(folder))).toEqual(await contents(index));
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

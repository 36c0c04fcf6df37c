import { readdirSync } from "node:fs";
import { seededRandom } from "@sdu/text";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { VectorIndex } from "./vector-index.js";

const random = seededRandom(1);
const vector = () => Array.from({ length: 13 }, () => random() - 0.5);
const vectors = Array.from({ length: 300 }, vector);
const items = vectors.map((_, number) => ({ number, note: "a\nb" }));
const entries = {
  items,
  vectors,
  groups: items.map(({ number }) => `g${number % 3}`),
  ids: items.map(({ number }) => `i${number}`),
};
const cosine = (a, b) =>
  a.reduce((sum, value, index) => sum + value * b[index], 0) / Math.hypot(...a) / Math.hypot(...b);

describe.each([
  ["float32", 5],
  ["int8", 2],
])("%s", (storage, digits) => {
  test.each([undefined, "g1"])("search in group %s equals a naive loop", async (group) => {
    const queries = Array.from({ length: 10 }, () => ({ vector: vector(), group }));
    const results = await VectorIndex.from(entries, { storage }).searchAll(queries, { k: 4 });
    for (const [index, query] of queries.entries()) {
      const all = vectors
        .filter((_, row) => !group || entries.groups[row] === group)
        .map((row) => cosine(row, query.vector));
      const best = all
        .sort((a, b) => b - a)
        .slice(0, 4)
        .map((value) => expect.closeTo(value, digits));
      expect(results[index].map(({ similarity }) => similarity)).toEqual(best);
      expect(results[index].map(({ item }) => cosine(vectors[item.number], query.vector))).toEqual(
        best,
      );
    }
  });

  test("an index survives saving and loading, and can then be changed and saved again", async () => {
    const folder = tempFolder()();
    const index = VectorIndex.from(entries, { storage, info: { encoder: "é" } });
    await index.save(folder);
    const loaded = await VectorIndex.load(folder);
    expect(loaded.info).toEqual({ encoder: "é" });
    expect(await loaded.search(vectors[5], { group: "g2" })).toEqual(
      await index.search(vectors[5], { group: "g2" }),
    );
    expect(loaded.remove(["i0", "i5", "none"])).toBe(2);
    loaded.add({ items: ["new"], vectors: [vectors[5]], ids: ["i7"] });
    await loaded.save(folder);
    const again = await VectorIndex.load(folder);
    expect(again.size).toBe(298);
    expect(await again.search(vectors[5], { k: 1 })).toMatchObject([{ item: "new", id: "i7" }]);
    expect(await again.search(vectors[299], { k: 1 })).toMatchObject([{ item: items[299] }]);
    expect(readdirSync(folder).sort()).toEqual(["index.bin", "meta.json"]);
  });
});

test("a hit is the caller's own item, ties keep their order, and an unknown group is empty", async () => {
  const index = VectorIndex.from({ items: items.slice(0, 9), vectors: new Array(9).fill([1, 1]) });
  const hits = await index.search([2, 2], { k: 2 });
  expect(hits[0].item).toBe(items[0]);
  expect(hits[1].item).toBe(items[1]);
  expect(await index.search([1, 0], { group: "none" })).toEqual([]);
});

test("bad vectors are named, and change nothing", async () => {
  const index = VectorIndex.from({ items: ["a"], vectors: [[1, 0]], ids: ["a"] });
  expect(() => index.add({ items: ["b", "c"], vectors: [[0, 1], [1]], ids: ["a", "c"] })).toThrow(
    /Vector 1 has 1 dimensions/,
  );
  expect(() => index.add({ items: ["b"], vectors: [[0, Number.NaN]] })).toThrow(/NaN/);
  expect(() => index.add({ items: ["b"], vectors: [] })).toThrow(/1 items and 0 vectors/);
  await expect(index.search([1, 2, 3])).rejects.toThrow(/3 dimensions/);
  await expect(index.search([1, 2], { k: 0 })).rejects.toThrow(/k is 0/);
  expect(index.items()).toEqual(["a"]);
});

test("a long search lets an abort through", async () => {
  const controller = new AbortController();
  setImmediate(() => controller.abort(new Error("stop")));
  const queries = new Array(10_000).fill({ vector: vectors[0] });
  await expect(VectorIndex.from(entries).searchAll(queries, controller)).rejects.toThrow("stop");
});

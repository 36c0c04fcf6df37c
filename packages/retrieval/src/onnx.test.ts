import { seededRandom } from "@sdu/text";
import { expect, onTestFinished, test } from "vitest";
import { openOnnxSearch } from "./onnx.js";
import { VectorIndex } from "./vector-index.js";

const random = seededRandom(1);
const vector = () => Array.from({ length: 16 }, () => random() - 0.5);
const repeated = vector();
const crowded = vector();
const near = (centre, spread) => vector().map((value, at) => centre[at] + spread * value);
// More rows than one run takes. Some tie or differ only by rounding, and some are too close for int8.
const vectors = Array.from({ length: 13_000 }, (_, row) => {
  const kinds = [repeated, near(repeated, 1e-7), near(crowded, 0.1), new Array(16).fill(0)];
  return kinds[row % 100] ?? vector();
});
const items = vectors.map((_, row) => row);
const groups = items.map((row) => (row < 3 ? "small" : `g${row % 3}`));

async function open(storage) {
  const index = VectorIndex.from({ items, vectors, groups }, { storage });
  const search = await openOnnxSearch(index, { device: "cpu", threads: 1 });
  onTestFinished(() => search.close());
  return { index, search };
}

test.each(["float32", "int8"])(
  "%s hits equal the plain loop's, in any batches",
  async (storage) => {
    const { index, search } = await open(storage);
    const queries = [
      repeated,
      crowded,
      crowded,
      new Array(16).fill(0),
      ...Array.from({ length: 20 }, vector),
    ].flatMap((query) =>
      [undefined, "g1", "small", "none"].map((group) => ({ vector: query, group })),
    );
    for (const k of [1, 10, 100]) {
      expect(await search.searchAll(queries, { k })).toEqual(await index.searchAll(queries, { k }));
    }
    const many = Array.from({ length: 600 }, (_, at) => ({
      vector: at < 300 ? vector() : near(crowded, 0.1),
    }));
    const hits = await search.searchAll(many, { k: 2 });
    expect(hits).toEqual(await index.searchAll(many, { k: 2 }));
    expect(await search.searchAll(many.slice(590), { k: 2 })).toEqual(hits.slice(590));
  },
);

test("the row after a whole run of the int8 product is found", async () => {
  const wide = Array.from({ length: 65_001 }, vector);
  const index = VectorIndex.from({ items: [...wide.keys()], vectors: wide });
  const search = await openOnnxSearch(index, { device: "cpu", threads: 1 });
  onTestFinished(() => search.close());
  const queries = wide.slice(-3).map((query) => ({ vector: query }));
  const hits = await search.searchAll(queries);
  expect(hits.map(([{ item }]) => item)).toEqual([64_998, 64_999, 65_000]);
  expect(hits).toEqual(await index.searchAll(queries));
});

test("it follows changes to the index, names a bad query, and stops between runs", async () => {
  const { index, search } = await open("float32");
  const queries = Array.from({ length: 50 }, () => ({ vector: vector() }));
  index.add({ items: ["new"], vectors: [queries[0].vector] });
  expect((await search.searchAll(queries))[0][0].item).toBe("new");
  await expect(search.searchAll([...queries, { vector: [1] }])).rejects.toThrow(/Query 50 has 1/);
  const controller = new AbortController();
  setImmediate(() => controller.abort(new Error("stop")));
  await expect(search.searchAll(queries, controller)).rejects.toThrow("stop");
});

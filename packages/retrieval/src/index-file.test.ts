import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { openFolderStore } from "./folder-store.js";
import { VectorIndex } from "./vector-index.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** 3,000 rows, whose file is too large to be read at once if they are 100 wide. */
function numbered(dimensions) {
  const items = Array.from({ length: 3000 }, (_, row) => row);
  return VectorIndex.from({
    items,
    vectors: items.map((row) =>
      Array.from({ length: dimensions }, (_, at) => Math.sin(row * at + 1)),
    ),
    groups: items.map((row) => `g${row % 700}`),
    ids: items.map(String),
  });
}

test("an index of format 1 opens whole", async () => {
  const index = await VectorIndex.load(fixture("format-1-index"));
  expect([index.info, index.groups()]).toEqual([{ encoder: "toy" }, ["even", "odd"]]);
  expect(index.size).toBe(130);
  for (let row = 0; row < 130; row++) {
    const group = row % 2 ? "odd" : "even";
    expect(await index.search([Math.cos(row), Math.sin(row)], { k: 1, group })).toEqual([
      { item: { row }, id: `#${row}`, similarity: expect.closeTo(1, 6) },
    ]);
  }
});

test("a store of format 1 opens whole, and can be changed", async () => {
  const files = ["meta.json", "index.bin"].map((name) => [
    name,
    readFileSync(fixture(`format-1-store/${name}`)),
  ]);
  const store = await openFolderStore(tempFolder(Object.fromEntries(files))(), {
    create: { dimensions: 2 },
  });
  expect([...(await store.sources())].join(" ")).toBe("café.md,v1 empty.md,v2");
  const [all, grouped] = await store.searchAll([
    { vector: [0, 1] },
    { vector: [1, 0], group: "é\0" },
  ]);
  expect(all.map(({ item }) => item)).toEqual(["up ~", { label: "right" }]);
  expect(grouped[0]).toEqual({ item: { label: "right" }, similarity: expect.closeTo(1, 6) });
  await store.remove(["café.md"]);
  expect(await store.items()).toEqual([]);
});

test("a large index is read in pieces, from the file as it was opened", async () => {
  const folder = tempFolder()();
  const index = numbered(100);
  await index.save(folder);
  const loaded = await VectorIndex.load(folder);
  await numbered(2).save(folder);
  const vector = new Array(100).fill(1);
  const queries = [...index.groups(), "", "g1x", "h", undefined].map((group) => ({
    vector,
    group,
  }));
  expect(await loaded.searchAll(queries)).toEqual(await index.searchAll(queries));
  expect(loaded.items("g699")).toEqual([699, 1399, 2099, 2799]);
});

test.each([2, 100])(
  "truncation is found at once, and a changed byte when it is read (%i wide)",
  async (width) => {
    const path = tempFolder();
    await numbered(width).save(path());
    const bytes = readFileSync(path("index.bin"));
    for (const length of [0, 20, 5000, bytes.length - 1]) {
      writeFileSync(path("index.bin"), bytes.subarray(0, length));
      await expect(VectorIndex.load(path())).rejects.toThrow(/truncated or damaged/);
    }
    for (const place of [
      3,
      5,
      30,
      5000,
      bytes.length - 2000,
      bytes.length - 200,
      bytes.length - 1,
    ]) {
      writeFileSync(path("index.bin"), bytes.with(place, bytes[place] ^ 1));
      const readWhole = VectorIndex.load(path()).then((index) => index.remove(["0"]));
      await expect(readWhole).rejects.toThrow(/truncated or damaged/);
    }
  },
);

test("another folder and a newer format are named", async () => {
  const path = tempFolder();
  await expect(VectorIndex.load(path())).rejects.toThrow(/meta.json is missing/);
  writeFileSync(path("meta.json"), '{"kind": "vector-index", "format": 99}');
  await expect(VectorIndex.load(path())).rejects.toMatchObject({ code: "NEWER_FORMAT" });
});

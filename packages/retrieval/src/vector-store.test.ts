import { describe, expect, onTestFinished, test } from "vitest";
import { POSTGRES, tempDatabase } from "../../../testing/postgres.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { openFolderStore } from "./folder-store.js";
import { openPgVectorStore } from "./pgvector.js";

const create = { dimensions: 2, info: { encoder: "é\0" } };
const source = (name, rows, version = "1") => ({
  name,
  version,
  items: rows.map(([item]) => item),
  vectors: rows.map(([, vector]) => vector),
  groups: rows.map(([, , group]) => group ?? "g"),
});
const found = (results) => results.map((hits) => hits.map(({ item }) => item));

for (const [name, openStore, newPlace, skip] of [
  ["a folder", openFolderStore, async () => tempFolder()("new/index"), false],
  ["PostgreSQL", openPgVectorStore, tempDatabase, !POSTGRES],
]) {
  const open = async (place, options) => {
    const store = await openStore(place, options);
    onTestFinished(() => store.close());
    return store;
  };
  const fresh = async (settings = create) => open(await newPlace(), { create: settings });

  describe.skipIf(skip)(`a store in ${name}`, () => {
    test("is made only by a writer, and keeps the settings that it was made with", async () => {
      const place = await newPlace();
      await expect(open(place)).rejects.toMatchObject({ code: "INVALID_INDEX" });
      await expect(open(place)).rejects.toMatchObject({ code: "INVALID_INDEX" });
      await open(place, { create });
      expect(await open(place, { create: { dimensions: 5 } })).toMatchObject(create);
      const reader = await open(place);
      expect(await reader.searchAll([{ vector: [1, 0] }])).toEqual([[]]);
      await expect(reader.replace([source("a", [])])).rejects.toThrow(/reading only/);
      await expect(reader.remove(["a"])).rejects.toThrow(/reading only/);
      await reader.close();
    });

    test("adds, replaces and removes sources, and doubles nothing", async () => {
      const place = await newPlace();
      const store = await open(place, { create });
      const first = [source("b", [["b1", [1, 0], "y"]]), source("a", [["a1", [0, 1], "x"]])];
      await store.replace(first);
      await store.replace([...first, ...first, source("empty", [])]);
      expect(await store.items()).toEqual(["a1", "b1"]);
      expect(await store.groups()).toEqual(["x", "y"]);
      await store.replace([source("a", [["a2", [0, 1], "y"]], "2")]);
      expect(await store.items("y")).toEqual(["a2", "b1"]);
      await store.remove(["b", "none"]);
      const reader = await open(place);
      expect([...(await reader.sources())].join(" ")).toBe("a,2 empty,1");
      expect([await reader.groups(), await reader.items()]).toEqual([["y"], ["a2"]]);
    });

    test("searches a batch, in groups or over all, with ties in a fixed order", async () => {
      const store = await fresh();
      await store.replace([
        source("b", [
          ["b1", [3, 4], "x"],
          ["b2", [3, 4], "x"],
          ["zero", [0, 0], "y"],
        ]),
      ]);
      await store.replace([
        source("a", [["a1", [3, 4], "x"]]),
        { name: "c", version: "", items: ["loose"], vectors: [[-1, 0]] },
      ]);
      const queries = ["x", undefined, "none", "y", ""].map((group) => ({ vector: [2, 0], group }));
      const all = await store.searchAll(queries, { k: Infinity });
      expect(found(all)).toEqual([
        ["a1", "b1", "b2"],
        ["a1", "b1", "b2", "zero", "loose"],
        [],
        ["zero"],
        [],
      ]);
      expect(all[1].map(({ similarity }) => similarity)).toEqual(
        [0.6, 0.6, 0.6, 0, -1].map((value) => expect.closeTo(value, 6)),
      );
      expect(found(await store.searchAll(queries, { k: 2 }))).toEqual(
        found(all).map((items) => items.slice(0, 2)),
      );
      expect(await store.searchAll([])).toEqual([]);
      expect(await store.items()).toEqual(["loose", "a1", "b1", "b2", "zero"]);
    });

    test("rounds int8 vectors", async () => {
      const store = await fresh({ dimensions: 2, storage: "int8" });
      await store.replace([source("a", [["a", [1, 0.01]]])]);
      const [[hit]] = await store.searchAll([{ vector: [0, 1] }]);
      expect(hit.similarity).toBeCloseTo(1 / Math.hypot(127, 1), 6);
    });

    test("keeps any text as it is, and sorts it by code units", async () => {
      const long = Array.from({ length: 4000 }, (_, at) => at).join("");
      const texts = ["", "\0", "\x01", "\x010000", "\ud800", "\udc00", "😀", "\uffff", "~", "~007e"]
        .concat([
          "'); DROP TABLE x; --",
          '{"a",\\}',
          "NULL",
          "a\nb",
          "É",
          "a",
          "B",
          long,
          `${long}!`,
        ])
        .sort();
      const store = await fresh();
      await store.replace(texts.map((text) => source(text, [[{ text }, [1, 0], text]], text)));
      expect([...(await store.sources())]).toEqual(texts.map((text) => [text, text]));
      expect(await store.groups()).toEqual(texts);
      expect(await store.items()).toEqual(texts.map((text) => ({ text })));
      expect(
        found(await store.searchAll(texts.map((group) => ({ vector: [1, 0], group })))),
      ).toEqual(texts.map((text) => [{ text }]));
      await store.remove(texts.slice(1));
      expect(await store.groups()).toEqual([""]);
    });

    test("changes nothing on bad input or an abort", async () => {
      const store = await fresh();
      await store.replace([source("a", [["old", [1, 0]]])]);
      const good = source("a", [["new", [1, 0]]]);
      for (const [bad, message] of [
        [source("b", [["b", [1]]]), /b: Vector 0 has 1 dimensions/],
        [source("b", [[1n, [1, 0]]]), /JSON can hold/],
        [source("b", [], 7), /no version/],
      ]) {
        await expect(store.replace([good, bad])).rejects.toThrow(message);
      }
      const signal = AbortSignal.abort(new Error("stop"));
      await expect(store.replace([good], { signal })).rejects.toThrow(/^stop$/);
      await expect(store.searchAll([{ vector: [1, 0] }], { signal })).rejects.toThrow(/^stop$/);
      await expect(store.searchAll([{ vector: [1] }])).rejects.toThrow(/Query 0 has 1 dim/);
      await expect(store.searchAll([], { k: 0 })).rejects.toThrow(/k is 0/);
      expect(await store.items()).toEqual(["old"]);
    });

    test("loses nothing when several writers make it and write at once", async () => {
      const place = await newPlace();
      await Promise.all(
        ["a", "b", "c"].map(async (writer, at) => {
          const store = await open(place, { create });
          const shared = ["s", "t"].map((name) => source(name, [[writer, [1, 0], "shared"]]));
          await store.replace(at % 2 ? shared : shared.reverse());
          await store.replace([source(writer, [[writer, [1, 0]]])]);
        }),
      );
      const reader = await open(place);
      expect(await reader.items("g")).toEqual(["a", "b", "c"]);
      expect((await reader.items("shared")).join("")).toMatch(/^(.)\1$/);
    });
  });
}

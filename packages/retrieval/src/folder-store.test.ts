import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { openFolderStore } from "./folder-store.js";
import { VectorIndex } from "./vector-index.js";

const create = { dimensions: 1 };
const source = (name) => ({ name, version: "1", items: [name], vectors: [[1]] });
const itemsIn = async (folder) => (await openFolderStore(folder)).items();

/** Another process, which runs `script` with a `store` and a `put(name, item)`. */
function writer(folder, script) {
  const program = `
    import { writeSync } from "node:fs";
    import { openFolderStore } from "${new URL("folder-store.ts", import.meta.url)}";
    const store = await openFolderStore(process.argv[1], { create: { dimensions: 1 } });
    const put = (name, item = name) => store.replace([{ name, version: "1", items: [item], vectors: [[1]] }]);
    ${script}`;
  const child = spawn(
    process.execPath,
    ["--import=tsx", "--input-type=module", "-e", program, folder],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, spoke: once(child.stdout, "data"), exited: once(child, "exit") };
}

/** Items become JSON under the lock, so this runs `pause` there. The item tells how many tries it took. */
const pausing = (pause) => `
  let tries = 0;
  await put("paused", { toJSON() { if (++tries === 1) { writeSync(1, "!"); ${pause} } return "try " + tries; } });`;

test("processes that write at once lose nothing", async () => {
  const folder = tempFolder()();
  const writers = ["a", "b"].map((name) =>
    writer(folder, `for (const n of "12345") await put("${name}" + n);`),
  );
  for (const { exited } of writers) expect(await exited).toEqual([0, null]);
  expect((await itemsIn(folder)).join("")).toBe("a1a2a3a4a5b1b2b3b4b5");
});

test("a reader sees whole writes only, and so does the next writer after a kill", async () => {
  const folder = tempFolder()();
  const { child, spoke, exited } = writer(
    folder,
    `for (let turn = 0; ; turn++) {
      const rows = { items: new Array(2000).fill(turn), vectors: new Array(2000).fill([1]) };
      await store.replace(["a", "b"].map((name) => ({ name, version: "" + turn, ...rows })));
      writeSync(1, "!");
    }`,
  );
  const turnSeen = async () => {
    const store = await openFolderStore(folder);
    const items = await store.items();
    expect([items.length, new Set(items).size]).toEqual([4000, 1]);
    expect([...(await store.sources()).values()]).toEqual([`${items[0]}`, `${items[0]}`]);
    return items[0];
  };
  await spoke;
  while ((await turnSeen()) < 4) await setTimeout(10);
  await setTimeout(60);
  child.kill("SIGKILL");
  await exited;
  await turnSeen();
  await (await openFolderStore(folder, { create })).remove(["a", "b"]);
  expect(await itemsIn(folder)).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(["index.bin", "meta.json"]);
});

test("a writer whose event loop is busy keeps the lock", async () => {
  const folder = tempFolder()();
  const busy = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);";
  const { spoke, exited } = writer(folder, pausing(busy));
  await spoke;
  const store = await openFolderStore(folder, { create });
  const signal = AbortSignal.timeout(200);
  await expect(store.replace([source("b")], { signal })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  await store.replace([source("a")]);
  await exited;
  expect(await itemsIn(folder)).toEqual(["a", "try 1"]);
});

test("a writer that is suspended and overtaken starts again", async () => {
  const folder = tempFolder()();
  const { child, spoke, exited } = writer(folder, pausing('process.kill(process.pid, "SIGSTOP");'));
  await spoke;
  await (await openFolderStore(folder, { create })).replace([source("a")]);
  child.kill("SIGCONT");
  await exited;
  expect(await itemsIn(folder)).toEqual(["a", "try 2"]);
});

test("what a killed first save leaves is used, and tidied", async () => {
  const path = tempFolder({
    "meta.json": '{"kind": "vector-index", "format": 1}',
    "index.bin.00000000-0000-0000-0000-000000000000.partial": "half",
    "notes.partial": "mine",
  });
  mkdirSync(path("index.lock"));
  await (await openFolderStore(path(), { create })).replace([source("a")]);
  expect(await itemsIn(path())).toEqual(["a"]);
  expect(readdirSync(path()).sort()).toEqual(["index.bin", "meta.json", "notes.partial"]);
});

test.each([
  ["meta.json", '{"title": "mine"}', /not written by sdu/],
  ["meta.json", '{"kind": "tagger", "format": 1}', /of kind "tagger"/],
  ["index.bin", "mine", /no meta.json/],
])("a foreign %s is left alone", async (name, text, message) => {
  const path = tempFolder({ [name]: text });
  await expect(openFolderStore(path(), { create })).rejects.toThrow(message);
  await expect(VectorIndex.from(source("a")).save(path())).rejects.toThrow(message);
  await expect(openFolderStore(path(name), { create })).rejects.toThrow(/Give the folder/);
  expect([readdirSync(path()), readFileSync(path(name), "utf8")]).toEqual([[name], text]);
});

test("a store does not write into another index that took its folder", async () => {
  const folder = tempFolder()();
  const store = await openFolderStore(folder, { create });
  rmSync(folder, { recursive: true });
  await openFolderStore(folder, { create: { ...create, info: { encoder: "other" } } });
  await expect(store.replace([source("a")])).rejects.toThrow(/another index/);
});

import { expect, test } from "vitest";
import { tempFolder } from "../../testing/temp-folder.js";
import { importFaults } from "./import-rules.js";
import { ROOT } from "./packages.js";

test("imports follow the architecture's table, and match each package's dependencies", () => {
  expect(importFaults(ROOT)).toEqual([]);
});

function faultsOf(source, manifest = {}, file = "index.ts") {
  const path = tempFolder({
    "docs/architecture.md":
      "## Packages\n\n| `@sdu/low` | Under @sdu/high. |\n| `@sdu/mid`, `@sdu/twin` | |\n| `@sdu/high` | |\n",
    "packages/mid/package.json": JSON.stringify({ name: "@sdu/mid", ...manifest }),
    [`packages/mid/src/${file}`]: source,
  });
  return importFaults(path());
}

const needs = (name, field = "dependencies") => ({ [field]: { [name]: "1" } });

test.each([
  ['import { a } from "@sdu/low/training"; import "node:fs"; import "./b.js";', needs("@sdu/low")],
  ['import type { A } from "pg";', needs("pg", "devDependencies")],
  ['await import("pg");', needs("pg", "peerDependencies")],
  ['// import "pg";\nconst a = \'import "pg"\';', {}],
])("%s is allowed", (source, manifest) => {
  expect(faultsOf(source, manifest)).toEqual([]);
});

test.each([
  ['import type { A } from "@sdu/high";', needs("@sdu/high"), "not above it"],
  ['import "@sdu/twin";', needs("@sdu/twin"), "not above it"],
  ['import "../../low/src/index.js";', {}, "outside the package"],
  ['await import("onnxruntime-node");', needs("onnxruntime-node"), "only @sdu/runtime"],
  ['import "@huggingface/tokenizers";', needs("@huggingface/tokenizers"), "only @sdu/runtime"],
  ['export { a } from "pg";', needs("pg", "devDependencies"), "not among its dependencies"],
  ['type A = typeof import("pg");', {}, "not among its dependencies"],
  ['createRequire(import.meta.url).resolve("pg");', {}, "not among its dependencies"],
  ["require(`pg/$" + "{part}.json`);", {}, "not among its dependencies"],
  ["", needs("pg"), "does not use it"],
  ["", needs("pg", "peerDependencies"), "does not use it"],
  ["", needs("@types/pg", "devDependencies"), "does not use it"],
  ["", { name: "@sdu/new" }, "has no row"],
])("%j with %j is a fault", (source, manifest, fault) => {
  expect(faultsOf(source, manifest)).toEqual([expect.stringContaining(fault)]);
});

test("a library that only the tests use is no dependency", () => {
  expect(faultsOf('import "pg";', needs("pg", "devDependencies"), "a.test.ts")).toEqual([]);
  expect(faultsOf('import "pg";', needs("pg"), "a.test.ts")).toHaveLength(1);
});

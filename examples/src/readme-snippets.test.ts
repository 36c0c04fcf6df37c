import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const readmes = [
  "README.md",
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
];
const snippets = readmes.flatMap((readme) =>
  [...readFileSync(join(ROOT, readme), "utf8").matchAll(/^```ts\n(.*?)^```/gms)].map(
    ([, code], at) => [readme, at + 1, code],
  ),
);

test.each(snippets)("%s: snippet %i runs", async (readme, number, code) => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const errors = vi.spyOn(console, "error");
  const folder = join(ROOT, ".work/snippets");
  const file = join(folder, `${readme.replace(/\W/g, "-")}-${number}.ts`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  await expect(import(file)).resolves.toBeDefined();
  expect(errors).not.toHaveBeenCalled();
});

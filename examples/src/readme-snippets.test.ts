import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { POSTGRES, tempDatabase } from "../../testing/postgres.js";
import { readSnippets, SNIPPET_FILES } from "../../testing/snippets.js";
import { tempFolder } from "../../testing/temp-folder.js";

const DATABASE = /"postgres(ql)?:\/\/[^"]*"|process\.env\.DATABASE_URL!?/g;

/** Saves a snippet where it can import the packages. */
function save({ page, number }, code, extension) {
  const folder = join(import.meta.dirname, "../.work/snippets");
  const file = join(folder, `${page.replace(/\W/g, "-")}-${number}.${extension}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  return file;
}

test.for(readSnippets("ts"))("$page: snippet $number runs", async (snippet, { skip }) => {
  let { code } = snippet;
  if (code.match(DATABASE)) {
    skip(!POSTGRES);
    code = code.replace(DATABASE, JSON.stringify(await tempDatabase()));
  }
  const before = process.cwd();
  process.chdir(tempFolder(SNIPPET_FILES)());
  onTestFinished(() => {
    process.chdir(before);
    vi.restoreAllMocks();
  });
  vi.spyOn(console, "log").mockImplementation(() => {});
  const errors = vi.spyOn(console, "error");
  await expect(import(save(snippet, code, "ts"))).resolves.toBeDefined();
  expect(errors).not.toHaveBeenCalled();
});

test.for(readSnippets("js"))("$page: JavaScript snippet $number prints", (snippet) => {
  const file = save(snippet, snippet.code, snippet.code.includes("require(") ? "cjs" : "mjs");
  const cwd = tempFolder(SNIPPET_FILES)();
  expect(execFileSync(process.execPath, [file], { cwd, encoding: "utf8" })).not.toBe("");
});

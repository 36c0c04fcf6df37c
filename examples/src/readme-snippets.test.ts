import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { POSTGRES, tempDatabase } from "../../testing/postgres.js";
import { readSnippets, SNIPPET_FILES } from "../../testing/snippets.js";
import { tempFolder } from "../../testing/temp-folder.js";

const DATABASE = /"postgres(ql)?:\/\/[^"]*"/g;

/** Runs a snippet against the built packages, which it finds from inside this one. */
function run(name, code) {
  const folder = join(import.meta.dirname, "../.work/snippets");
  const file = join(
    folder,
    `${name.replace(/\W/g, "-")}.${code.includes("require(") ? "cjs" : "mjs"}`,
  );
  mkdirSync(folder, { recursive: true });
  const options = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve };
  writeFileSync(file, ts.transpile(code, options));
  const { status, stderr } = spawnSync(process.execPath, [file], {
    cwd: tempFolder(SNIPPET_FILES)(),
    encoding: "utf8",
    timeout: 100_000,
  });
  return { status, stderr };
}

test.for(["ts", "js"].flatMap((language) => readSnippets(language)))(
  "$page: the snippet at line $line runs",
  async ({ page, line, code }, { skip }) => {
    if (code.match(DATABASE)) {
      skip(!POSTGRES);
      code = code.replace(DATABASE, JSON.stringify(await tempDatabase()));
    }
    expect(run(`${page}-${line}`, code)).toEqual({ status: 0, stderr: "" });
  },
);

test("a snippet that imports what a package does not export fails", () => {
  const { status, stderr } = run("wrong", 'import { fly } from "@sdu/text";\nfly();');
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching("named 'fly'") });
});

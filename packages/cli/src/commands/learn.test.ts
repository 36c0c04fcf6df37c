import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { readLearnedGlossary } from "@sdu/acronyms";
import { describe, expect, onTestFinished, test } from "vitest";
import { POSTGRES, tempDatabase } from "../../../../testing/postgres.js";
import { sdu, startSdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";

const FILES = {
  "docs/buying.md": "Before you order *equipment*, raise a purchase requisition (PR) with finance.",
  "docs/terms.html": '<p>Meet at the <abbr title="café, upstairs">CU</abbr>.</p>',
};

async function expand(text, flags, cwd) {
  const { stdout, stderr } = await sdu(["expand", "--format", "jsonl", ...flags], {
    input: text,
    cwd,
  });
  expect(stderr).toBe("");
  return JSON.parse(stdout).mentions;
}

/** JSON Lines, each of which defines DR once. */
const reports = (from, count) =>
  Array.from({ length: count }, (_, at) => {
    const text = `Report ${from + at} is on disaster recovery (DR). ${"All went well. ".repeat(60)}`;
    return `${JSON.stringify({ id: from + at, text })}\n`;
  }).join("");
const sourcesIn = async (out) => (await readLearnedGlossary(out)).flatMap(({ sources }) => sources);

test("a bad file is named while the others are learned, and a note then cites them", async () => {
  const cwd = tempFolder({ ...FILES, "docs/bad.jsonl": "{" })();
  const run = await sdu(["learn", "docs", "--out", "index"], { cwd });
  expect(run).toMatchObject({ code: 2, stdout: "" });
  expect(run.stderr).toMatch(/bad\.jsonl:1: .*\nLearned 2 definitions\. Documents: 2 added\.\n$/);
  expect(await expand("Raise a PR at the CU.", ["--index", "index"], cwd)).toMatchObject([
    { expansion: "purchase requisition", evidence: { source: "docs/buying.md" } },
    { expansion: "café, upstairs", evidence: { source: "docs/terms.html" } },
  ]);
});

test("two files with one relative name are two documents", async () => {
  const path = tempFolder({
    "a/x.txt": "The trial balance (TB).",
    "b/x.txt": "The test bench (TB).",
  });
  for (const folder of ["a", "b"])
    await sdu(["learn", "x.txt", "--out", "../index"], { cwd: path(folder) });
  expect(await readLearnedGlossary(path("index"))).toHaveLength(2);
});

test("the exported glossary, corrected in a spreadsheet, is a dictionary", async () => {
  const path = tempFolder({
    ...FILES,
    "docs/=sum.jsonl": '{"id": "=1+1", "text": "The trial balance (TB)."}',
  });
  const cwd = path();
  const command = ["learn", "docs", "--out", "docs/index", "--export", "docs/glossary.csv"];
  await sdu(command, { cwd });
  const csv = readFileSync(path("docs/glossary.csv"), "utf8");
  expect(csv.split("\n")).toEqual([
    "\ufeffacronym,expansion,description,count,sources",
    'CU,"café, upstairs",,1,docs/terms.html',
    "PR,purchase requisition,,1,docs/buying.md",
    "TB,trial balance,,1,'=1+1",
    "",
  ]);
  expect(await sdu(command, { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("3 unchanged"),
  });
  const alone = await sdu(["learn", "--out", "docs/index", "--export", "-"], { cwd });
  expect(`\ufeff${alone.stdout}`).toBe(csv);

  const corrected = csv
    .replace("requisition", "request")
    .replace(/,(?! )/g, ";")
    .replaceAll("\n", "\r\n");
  writeFileSync(path("corrected.csv"), corrected);
  const flags = ["--index", "docs/index", "--dictionary", "corrected.csv"];
  expect(await expand("Raise a PR at the CU.", flags, cwd)).toMatchObject([
    { expansion: "purchase request", evidence: { source: "dictionary" } },
    { expansion: "café, upstairs", evidence: { source: "dictionary" } },
  ]);
});

test("exporting an index that does not exist makes nothing", async () => {
  const cwd = tempFolder()();
  const { code } = await sdu(["learn", "--out", "index", "--export", "glossary.csv"], { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, []]);
});

test.each([
  ["learn", "docs", "--out", "postgress://ann:hunter2@localhost/acronyms"],
  ["expand", "--indx=postgres://ann:hunter2@127.0.0.1:1/db", "--format", "json"],
  ["expand", "docs", "--out", "postgres://ann:hunter2@127.0.0.1:1/db"],
  ["lint", "postgres://ann:hunter2@127.0.0.1:1/db", "--format", "json"],
  ["learn", "docs", "--out", "host=localhost password=hunter2"],
  ["learn", "postgres://ann:hunter2@localhost/acronyms", "--out", "index"],
  ["expand", "docs", "--index", "postgres:/ann:hunter2@localhost/acronyms"],
])("a misplaced password is not shown: %s %s %s %s", async (...args) => {
  const cwd = tempFolder(FILES)();
  const { code, stdout, stderr } = await sdu(args, { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(/URL|PostgreSQL|postgres:..…/);
  expect(stdout + stderr + readdirSync(cwd, { recursive: true })).not.toContain("hunter2");
});

test.skipIf(!POSTGRES)("a database's password is in no message or output", async () => {
  const cwd = tempFolder(FILES)();
  const url = new URL(await tempDatabase());
  url.password ||= "hunter2";
  const absent = new URL(`${url.pathname}_absent${url.search}`, url);
  const runs = [
    await sdu(["expand", "docs", "--index", url.href], { cwd }),
    await sdu(["learn", "docs", "--out", absent.href], { cwd }),
    await sdu(["learn", "docs", "--out", url.href, "--export", "-"], { cwd }),
    await sdu(["expand", "--format", "json", "--index", url.href], { input: "Raise a PR." }),
  ];
  expect(runs.map(({ code }) => code)).toEqual([2, 2, 0, 0]);
  expect(JSON.stringify(runs)).not.toContain(`:${url.password}@`);
  expect(JSON.stringify(runs)).not.toContain("hunter2");
});

for (const [name, isSkipped, place] of [
  ["a folder", false, async () => tempFolder()("index")],
  ["PostgreSQL", !POSTGRES, tempDatabase],
]) {
  describe.skipIf(isSkipped)(`in ${name}`, () => {
    test("a killed run leaves a usable index, which the next run completes", async () => {
      const out = await place();
      const child = startSdu(["learn", "--out", out]);
      onTestFinished(() => child.kill("SIGKILL"));
      child.stdin.on("error", () => {});
      // Its input never ends, so whatever it saves, it saves in the middle of the run.
      let sent = 0;
      while ((await sourcesIn(out).catch(() => [])).length === 0) {
        await new Promise((resolve) => child.stdin.write(reports(sent, 50), resolve));
        sent += 50;
        await setTimeout(100);
        expect(child.exitCode).toBeNull();
      }
      child.kill("SIGKILL");
      await once(child, "close");
      expect(await expand("The DR drill.", ["--index", out])).toMatchObject([
        { expansion: "disaster recovery", evidence: { source: expect.stringMatching(/^\d+$/) } },
      ]);
      const { stderr } = await sdu(["learn", "--out", out], { input: reports(0, sent + 1) });
      expect(stderr).toMatch(/added, [\d,]+ unchanged/);
      const sources = await sourcesIn(out);
      expect([sources.length, new Set(sources).size]).toEqual([sent + 1, sent + 1]);
    });

    test("runs at once lose and double nothing", async () => {
      const out = await place();
      const cwd = tempFolder({
        "a.jsonl": reports(0, 200),
        "b.jsonl": reports(200, 200),
        "both.jsonl": reports(400, 200),
      })();
      const runs = await Promise.all(
        ["a.jsonl", "b.jsonl"].map((own) =>
          sdu(["learn", own, "both.jsonl", "--out", out], { cwd }),
        ),
      );
      expect(runs.map(({ code }) => code)).toEqual([0, 0]);
      const sources = await sourcesIn(out);
      expect([sources.length, new Set(sources).size]).toEqual([600, 600]);
    });
  });
}

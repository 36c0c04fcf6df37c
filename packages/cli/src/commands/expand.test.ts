import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { sdu, startSdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";

const ROOT = join(import.meta.dirname, "../../../..");
const TEXT = "Convolutional neural networks (CNNs) and RL train a policy with a reward on QZX.";
const line = (id, body = TEXT) => `${JSON.stringify({ id, text: body })}\n`;
const parseLines = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));

test("the sample gives the table that the README shows", async () => {
  const { code, stdout, stderr } = await sdu(["expand", "examples/sample.txt"], { cwd: ROOT });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/defined[\s\S]*retrieved[\s\S]*unknown/);
  expect(readFileSync(join(ROOT, "README.md"), "utf8")).toContain(stdout);
});

test("a JSON line has the documented fields", async () => {
  const { stdout } = await sdu(["expand", "--format", "jsonl"], { input: TEXT });
  const sure = expect.any(Number);
  expect(JSON.parse(stdout)).toEqual({
    id: "stdin",
    definitions: [
      {
        shortForm: { text: "CNNs", start: 31, end: 35 },
        longForm: { text: "Convolutional neural networks", start: 0, end: 29 },
        confidence: sure,
      },
    ],
    mentions: [
      {
        text: "CNNs",
        start: 31,
        end: 35,
        status: "defined",
        expansion: "convolutional neural network",
        confidence: sure,
      },
      {
        text: "RL",
        start: 41,
        end: 43,
        status: "retrieved",
        expansion: "reinforcement learning",
        confidence: sure,
        evidence: { source: expect.stringMatching(/^arXiv:/), similarity: sure },
        alternatives: expect.any(Array),
      },
      { text: "QZX", start: 76, end: 79, status: "unknown", alternatives: [] },
    ],
    glossary: [
      {
        shortForm: "CNN",
        expansion: "convolutional neural network",
        status: "defined",
        confidence: sure,
        count: 1,
      },
      {
        shortForm: "RL",
        expansion: "reinforcement learning",
        status: "retrieved",
        confidence: sure,
        count: 1,
      },
      { shortForm: "QZX", status: "unknown", count: 1 },
    ],
  });
});

test("bad files and lines each get one line, the rest is processed in order, and the exit code is 2", async () => {
  const path = tempFolder({
    "a.jsonl.gz": gzipSync(`${line("a")}oops\n${line("b")}`),
    "b.bin": Buffer.from([1, 0, 2]),
    "empty.txt": "",
  });
  const { code, stdout, stderr } = await sdu(
    ["expand", "--format", "json", "none.txt", "a.jsonl.gz", "b.bin", "empty.txt"],
    { cwd: path() },
  );
  expect(code).toBe(2);
  expect(stderr).toMatch(/^sdu: none.txt: .*\nsdu: a.jsonl.gz:2: .*\nsdu: b.bin: .*\n$/);
  expect(JSON.parse(stdout)).toMatchObject([
    { id: "a" },
    { id: "b" },
    { id: "empty.txt", definitions: [], mentions: [], glossary: [] },
  ]);
});

test("JSON Lines streams: a line is answered while stdin is still open", async () => {
  const child = startSdu(["expand", "--format", "jsonl"]);
  for (const id of ["first", "second"]) {
    child.stdin.write(line(id));
    expect(JSON.parse((await once(child.stdout, "data"))[0]).id).toBe(id);
  }
  child.stdin.end();
  expect(await once(child, "close")).toEqual([0, null]);
});

test("a closed pipe ends quietly", async () => {
  const child = startSdu([
    "expand",
    "--format",
    "jsonl",
    tempFolder({ "a.jsonl": line("a").repeat(20_000) })("a.jsonl"),
  ]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});

test("flags choose what is looked for and where it goes", async () => {
  const path = tempFolder({ "a.jsonl": JSON.stringify({ body: TEXT }) });
  const run = (...flags) =>
    sdu(["expand", "a.jsonl", "--field", "body", "--format", "jsonl", ...flags], { cwd: path() });
  const statuses = async (...flags) =>
    parseLines((await run(...flags)).stdout)[0].mentions.map(({ status }) => status);
  expect(await statuses("--only", "definitions")).toEqual(["defined"]);
  expect(await statuses("--min-confidence", "1", "--model", "en")).toEqual([
    "defined",
    "unknown",
    "unknown",
  ]);
  expect(await run("--include-text", "--out", "out.jsonl")).toEqual({
    code: 0,
    stdout: "",
    stderr: "",
  });
  expect(JSON.parse(readFileSync(path("out.jsonl"), "utf8")).text).toBe(TEXT);
  expect(readdirSync(path())).toEqual(["a.jsonl", "out.jsonl"]);
});

test("--out keeps a file that a failed or interrupted run would spoil, and writes through a link", async () => {
  const path = tempFolder({ "out.txt": "precious" });
  expect((await sdu(["expand", path("none.txt"), "--out", path("out.txt")])).code).toBe(2);
  const child = startSdu(["expand", "--out", path("out.txt")]);
  await vi.waitUntil(() => readdirSync(path()).length === 2, 60_000);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect([readdirSync(path()), readFileSync(path("out.txt"), "utf8")]).toEqual([
    ["out.txt"],
    "precious",
  ]);
  symlinkSync(path("out.txt"), path("link"));
  await sdu(["expand", "--model", "sdu21", "--out", path("link")], { input: TEXT });
  expect(readFileSync(path("out.txt"), "utf8")).toMatch(/reinforcement learning/);
});

test("dictionaries outrank the default index", async () => {
  const path = tempFolder({
    "a.csv": "\ufeffAcronym;Meaning\r\nRL;release lead\r\n",
    "b.json": '{"QZX": "Quartz Exchange"}',
  });
  const { stdout } = await sdu(
    ["expand", "--dictionary", path("a.csv"), "--dictionary", path("b.json")],
    { input: TEXT },
  );
  expect(stdout).toMatch(/RL +release lead +retrieved[\s\S]*QZX +Quartz Exchange/);
});

test("a document cannot send an escape sequence to the terminal", async () => {
  const { stdout } = await sdu(["expand"], { input: line("\x1b[2Jid") });
  expect(stdout).toMatch(/^\\u001b\[2Jid\n/);
});

test.each([
  [["--format", "xml"], /Allowed choices are table, json, jsonl/],
  [["--min-confidence", "80"], /from 0 to 1/],
  [["--encoding", "klingon"], /not a known encoding/],
  [["--model", "/no/such/model"], /\/no\/such\/model/],
  [["--dictionary", "none.csv"], /none.csv: no such file/],
  [["--out", "/dev/null/x"], /cannot write/],
])("bad usage gets one line: %j", async (flags, cause) => {
  const { code, stdout, stderr } = await sdu(["expand", ...flags], { input: TEXT });
  expect({ code, stdout, lines: stderr.trim().split("\n").length }).toEqual({
    code: 2,
    stdout: "",
    lines: 1,
  });
  expect(stderr).toMatch(cause);
});

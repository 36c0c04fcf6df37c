import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { RULES } from "@sdu/lint";
import { expect, test } from "vitest";
import { sdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";

const NOTES =
  "# Notes\n\nWe use RL. The CNN is small.\n\nA convolutional neural network (CNN) sees.\n";
const inFolder = (files, args) => sdu(["lint", ...args], { cwd: tempFolder(files)() });

test("findings are the lines that the manual shows, and exit 1", async () => {
  const { code, stdout, stderr } = await inFolder({ "notes.md": NOTES }, ["notes.md"]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(stdout).toMatch(/^notes.md:3:8: .*\[never-defined\]\nnotes.md:3:16: .*line 5.*\n$/);
  expect(readFileSync(new URL("../../../../docs/lint.md", import.meta.url), "utf8")).toContain(
    stdout,
  );
});

test("a clean text exits 0, with an empty array", async () => {
  const result = await sdu(["lint", "--format", "json"], { input: "Send the PDF." });
  expect(result).toEqual({ code: 0, stdout: "[]\n", stderr: "" });
});

test("a bad file exits 2, and the others are still checked", async () => {
  const files = { "a.jsonl": '{"id":"x","text":"Fine."}\n{"id":"y","text":"We use QZX."}\n' };
  const { code, stdout, stderr } = await inFolder(files, [
    "gone.md",
    "a.jsonl",
    "--format",
    "json",
  ]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("gone.md") });
  expect(JSON.parse(stdout)).toMatchObject([
    {
      file: "a.jsonl",
      id: "y",
      line: 2,
      column: 26,
      rule: "never-defined",
      shortForm: "QZX",
      message: "QZX is never defined.",
    },
  ]);
});

test("--allow and --disable repeat", async () => {
  const files = {
    "a.md": `${NOTES}\nThe QZX failed.`,
    "ok.csv": "\ufeffAcronym;Note\r\nRL;ours\r\n",
  };
  const flags =
    "--allow ok.csv --allow QZX --disable never-used,used-before-definition --disable defined-twice";
  expect(await inFolder(files, ["a.md", ...flags.split(" ")])).toEqual({
    code: 0,
    stdout: "",
    stderr: "",
  });
});

test.each([
  ["--disable", "nope", /"nope" is not a rule/],
  ["--allow", "gone.txt", /gone.txt: no such file/],
])("%s %s is bad usage, even with no document", async (flag, value, message) => {
  const result = await inFolder({ "a.jsonl": "" }, ["a.jsonl", "--format", "sarif", flag, value]);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("the help names every rule", async () => {
  const { stdout } = await sdu(["lint", "--help"]);
  for (const rule of Object.keys(RULES)) expect(stdout).toContain(rule);
});

test("SARIF has the rules, URIs and regions", async () => {
  const path = tempFolder({ "my docs/a#1.md": NOTES, "b.txt": "We use QZX." });
  const args = ["lint", "my docs", path("b.txt"), "--format", "sarif", "--out", "log.sarif"];
  expect(await sdu(args, { cwd: path() })).toEqual({ code: 1, stdout: "", stderr: "" });
  const { version, runs } = JSON.parse(readFileSync(path("log.sarif"), "utf8"));
  const [{ tool, columnKind, results }] = runs;
  expect([version, columnKind]).toEqual(["2.1.0", "utf16CodeUnits"]);
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
  const place = (uri, startLine, startColumn) => ({
    artifactLocation: { uri },
    region: { startLine, startColumn },
  });
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toEqual([
    place("my%20docs/a%231.md", 3, 8),
    place("my%20docs/a%231.md", 3, 16),
    place(pathToFileURL(path("b.txt")).href, 1, 8),
  ]);
  expect(results[1].relatedLocations[0].physicalLocation.region.startLine).toBe(5);
});

test.each(["text", "json", "sarif"])("--format %s prints no terminal escape", async (format) => {
  const files = {
    "a.jsonl": JSON.stringify({ id: "\x1b[2J\x9b", text: "We use QZX." }),
    "own.json": JSON.stringify({ QZX: "quick\x1b]0;x\x07 \u202ezone" }),
  };
  const { stdout } = await inFolder(files, [
    "a.jsonl",
    "--dictionary",
    "own.json",
    "--format",
    format,
  ]);
  expect(stdout).toContain("quick");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("--device is checked, and changes no finding", async () => {
  const on = (device) => inFolder({ "notes.md": NOTES }, ["notes.md", "--device", device]);
  expect(await on("cpu")).toEqual(await on("auto"));
  expect(await on("tpu")).toMatchObject({ code: 2, stderr: expect.stringMatching("auto, cpu") });
});

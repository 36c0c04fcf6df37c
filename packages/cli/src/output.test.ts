import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { startSdu } from "../../../testing/sdu.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { writeOutput } from "./output.js";

const BIN = join(import.meta.dirname, "../dist/bin.js");
const LINE = `${JSON.stringify({ text: "A policy is trained by RL on a GPU. ".repeat(20) })}\n`;
const contents = (path) =>
  Object.fromEntries(readdirSync(path()).map((name) => [name, readFileSync(path(name), "utf8")]));

/** Runs a shell script in which `"$@"` expands one document. */
function shell(script, cwd) {
  const command = [process.execPath, BIN, "expand", "--format", "jsonl"];
  const options = { cwd, input: LINE, encoding: "utf8" };
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", ...command], options);
  return [status, stderr];
}

test.skipIf(!existsSync("/dev/full")).each([
  ["> /dev/full", "stdout"],
  ["--out /dev/full", "/dev/full"],
])("a full disk gets one line: %s", (ending, place) => {
  expect(shell(`"$@" ${ending}`)).toEqual([
    2,
    `sdu: ${place}: cannot write (no space left on device). Make room, or write somewhere else.\n`,
  ]);
});

test("a disk that fills during the last write is reported, and --out keeps the old file", () => {
  const path = tempFolder({ out: "precious" });
  const failure = [2, expect.stringMatching(/^sdu: \w+: cannot write \(file too large\).*\n$/)];
  expect(shell('ulimit -f 1; "$@" --out out', path())).toEqual(failure);
  expect(contents(path)).toEqual({ out: "precious" });
  expect(shell('ulimit -f 1; "$@" > out', path())).toEqual(failure);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s in a busy run keeps the old file",
  async (signal) => {
    const path = tempFolder({ out: "precious" });
    const child = startSdu(["expand", "--format", "jsonl", "--out", "out"], { cwd: path() });
    child.stdin.on("error", () => {}).write(LINE.repeat(5000));
    await vi.waitUntil(() => Object.values(contents(path)).join().includes("mentions"), 60_000);
    child.kill(signal);
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual([
      "sdu: Interrupted. out was not written.\n",
      [null, signal],
    ]);
    expect(contents(path)).toEqual({ out: "precious" });
  },
);

test("Ctrl-C is heard while nobody reads stdout", async () => {
  const child = startSdu(["expand", "--format", "jsonl"]);
  child.stdin.on("error", () => {}).write(LINE.repeat(5000));
  await once(child.stdout, "readable");
  child.kill("SIGINT");
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual([
    "sdu: Interrupted. The output is incomplete.\n",
    [null, "SIGINT"],
  ]);
});

test("a failure of the source is not taken for a closed pipe", async () => {
  const path = tempFolder({ out: "precious" });
  const error = Object.assign(new Error("socket"), { code: "EPIPE", errno: -32 });
  async function* chunks() {
    yield "half";
    throw error;
  }
  await expect(writeOutput(chunks(), path("out"))).rejects.toBe(error);
  expect(contents(path)).toEqual({ out: "precious" });
});

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";

// A worker thread runs the built package.
const BUILT = new URL("../dist/index.js", import.meta.url).href;
const { load, SduError } = await import(BUILT);
const dictionary = { shortForm: "QZX", expansion: "quick zebra crossing" };
const [local, pooled] = await Promise.all([load({ dictionary }), load({ dictionary, workers: 2 })]);
afterAll(() => Promise.all([local.close(), pooled.close()]));

const texts = (count) =>
  Array.from(
    { length: count },
    (_, at) =>
      `${"Text. ".repeat(at % 90)}A hidden Markov model (HMM) beats RL on QZX and MNIST-${at}.`,
  );

test("workers give the same results, in order", async () => {
  expect(await pooled.analyzeAll(texts(900))).toEqual(await local.analyzeAll(texts(900)));
});

test.each([
  ["this thread", local],
  ["workers", pooled],
])("a timer can abort a long call on %s, and the next call works", async (_, acronyms) => {
  const long = texts(100).join(" ").repeat(300);
  await expect(acronyms.analyze(long, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  expect((await acronyms.analyze("We like QZX.")).glossary[0].expansion).toBe(dictionary.expansion);
});

test("errors keep their class and code", async () => {
  const refused = await pooled.analyze("RL", { minConfidence: 2 }).catch((error) => error);
  expect(refused).toBeInstanceOf(SduError);
  expect(refused.message).toBe("The least confidence is 2. Give a number from 0 to 1.");
  await expect(load({ workers: 1, index: "no-such-index" })).rejects.toMatchObject({
    code: "INVALID_INDEX",
  });
  await expect(load({ workers: -1 })).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
});

test("closing waits for calls at work, and later ones are refused", async () => {
  const acronyms = await load({ workers: 1 });
  const pending = acronyms.analyzeAll(texts(1500));
  await acronyms.close();
  expect(await pending).toHaveLength(1500);
  await expect(acronyms.analyze("RL")).rejects.toThrow(/closed/);
});

test("a program that forgets to close still ends", async () => {
  const program = `const { load } = await import("${BUILT}");
    console.log((await (await load({ workers: 1 })).analyze("A GPU.")).mentions.length)`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--input-type=module",
    "-e",
    program,
  ]);
  expect(stdout).toBe("1\n");
});

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder as sdu21 } from "@sdu/model-sdu21";
import { expect, test } from "vitest";
import { serve } from "../../../../testing/http-server.js";
import { sdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";

const SCIAI = [
  {
    id: "a",
    tokens: "We use a hidden Markov model ( HMM ) for this task .".split(" "),
    labels: "O O O B-long I-long I-long O B-short O O O O O".split(" "),
  },
];
const sciad = (id, sentence, expansion) => ({
  id,
  tokens: sentence.split(" "),
  acronym: sentence.split(" ").indexOf("RF"),
  expansion,
});
const TRAIN = [
  sciad("t1", "The RF classifier grows decision trees", "random forest"),
  sciad("t2", "An antenna receives the RF signal", "radio frequency"),
];
const DEV = [
  sciad("d1", "Wireless RF transmitters use the spectrum", "radio frequency"),
  sciad("d2", "We compare RF with boosted trees and SVM", "random forest"),
  { ...TRAIN[0], id: "d3" },
];
const ABSTRACT = `${JSON.stringify({ id: "x", abstract: "We train a random forest (RF). The RF wins. Radio frequency noise hurts." })}\n`;
const json = JSON.stringify;

test.each([[[]], [["--model", "sdu21"]], [["--model", "rules", "--model", "en"]]])(
  "sciai predict %j, then score",
  async (flags) => {
    const path = tempFolder({ "dev.json": `\ufeff${json(SCIAI)}` });
    const { stdout } = await sdu(["sciai", "predict", path("dev.json"), ...flags]);
    expect(JSON.parse(stdout)).toEqual([{ id: "a", predictions: SCIAI[0].labels }]);
    writeFileSync(path("predicted.json"), stdout);
    expect((await sdu(["score", path("dev.json"), path("predicted.json")])).stdout).toMatch(
      /Macro +100.00 +100.00 +100.00/,
    );
  },
);

test("score names predictions that do not match the gold", async () => {
  const path = tempFolder({
    "dev.json": json(SCIAI),
    "short.json": json([{ id: "a", predictions: ["O"] }]),
  });
  expect(await sdu(["score", path("dev.json"), path("short.json")])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^sdu: a has 13 gold labels and 1 predictions/),
  });
});

test("sciad predict builds its index once, takes the official train, and is scored", async () => {
  const path = tempFolder({
    "sciad/diction.json": json({ RF: ["radio frequency", "random forest"] }),
    "sciad/train.json": json(TRAIN),
    "sciad/train-partial.json": "not read",
    "arxiv/a.jsonl": ABSTRACT,
    "dev.json": json(DEV),
  });
  // The twin stands in for the encoder that would be downloaded.
  cpSync(join(sdu21, "sciad"), path("model/sciad"), { recursive: true });
  const twin = { model: join(sdu21, "twin") };
  writeFileSync(
    path("model/sciad/meta.json"),
    json({ kind: "example-ranker", format: 1, encoders: [twin, twin] }),
  );
  const predict = () =>
    sdu(["sciad", "predict", "dev.json", "--data", ".", "--model", "model", "--out", "out.json"], {
      cwd: path(),
      env: { XDG_CACHE_HOME: path("cache") },
    });
  expect((await predict()).stderr).toMatch(/Building AuxAD/);
  expect(await predict()).toEqual({ code: 0, stdout: "", stderr: "" });
  const { stdout } = await sdu(["score", path("dev.json"), path("out.json"), "--format", "json"]);
  expect(JSON.parse(stdout)).toMatchObject({ task: "disambiguation", f1: 1, accuracy: 1 });
});

test("sciad dedupe reports and writes the splits", async () => {
  const path = tempFolder({ "train.json": json(TRAIN), "dev.json": json(DEV) });
  const { stdout } = await sdu(["sciad", "dedupe", "train.json", "dev.json", "--out", "out"], {
    cwd: path(),
  });
  expect(stdout).toMatch(/dev.json +3 +3 +0 +2\n[\s\S]*share a label with one +100.0% +1 of 1/);
  expect(JSON.parse(readFileSync(path("out/dev-dedupe.json"), "utf8"))).toEqual(DEV.slice(0, 2));
});

test("data auxai takes pairs from the corpus, or from a scrape", async () => {
  const site = await serve(({ pathname }) =>
    pathname === "/RF"
      ? '<table class="tdata"><tr><td class="tm"><a>RF</a></td><td class="dm">Random Forest</td></tr></table>'
      : 404,
  );
  const path = tempFolder({ "a.jsonl": ABSTRACT });
  const run = (...args) => sdu(["data", ...args], { cwd: path() });
  expect(
    (await run("scrape", "RF", "--base-url", site.url, "--delay", "0", "--out", "pairs.jsonl"))
      .stderr,
  ).toBe("pairs.jsonl holds 1 pairs.\n");
  const mined = JSON.parse((await run("auxai", "a.jsonl")).stdout);
  expect(mined.map(({ labels }) => labels.filter((label) => label !== "O"))).toEqual([
    ["B-long", "I-long", "B-short"],
    ["B-short"],
  ]);
  expect(JSON.parse((await run("auxai", "a.jsonl", "--pairs", "pairs.jsonl")).stdout)).toEqual(
    mined,
  );
});

test("data auxad writes SciAD's format", async () => {
  const path = tempFolder({ "a.jsonl": ABSTRACT, "diction.json": json({ RF: ["random forest"] }) });
  const { stdout } = await sdu(["data", "auxad", "a.jsonl", "--dictionary", "diction.json"], {
    cwd: path(),
  });
  expect(JSON.parse(stdout)).toEqual([
    {
      id: "x:0",
      tokens: ["The", "RF", "wins", "."],
      acronym: 1,
      expansion: "random forest",
      kind: "auxad",
    },
  ]);
});

test("data fetch names a file that it cannot get", async () => {
  const site = await serve(() => 404);
  const { code, stderr } = await sdu([
    "data",
    "fetch",
    "auxad",
    "--base-url",
    site.url,
    "--out",
    tempFolder()(),
  ]);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^sdu: .*auxad.json answered HTTP 404/),
  ]);
});

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { loadEncoder } from "@sdu/encoders";
import { folder as model } from "@sdu/model-en";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { fromTokens } from "./example.js";
import { ExampleIndex } from "./example-index.js";
import { indexExamples } from "./example-ranker.js";

const row = (sentence, rest) =>
  fromTokens({ tokens: sentence.split(" "), acronym: sentence.split(" ").indexOf("RF"), ...rest });
const examples = [
  row("the RF grows decision trees", { id: "trees", expansion: "random forest" }),
  row("an antenna sends the RF signal", { id: "antenna", expansion: "radio frequency" }),
  row("RF receptive field", { id: "gloss", expansion: "receptive field", kind: "gloss" }),
];
const index = await ExampleIndex.build(examples, { encoder: await loadEncoder() });
const query = row("a wireless RF antenna");

test.each(["nearest", "vote", "blend"])(
  "the rule %s gives a label and its example",
  async (rule) => {
    expect(await index.choose([query], { rule })).toEqual([
      {
        expansion: "radio frequency",
        evidence: { example: examples[1], similarity: expect.any(Number) },
      },
    ]);
  },
);

test("only candidates are chosen, and an example is not its own evidence", async () => {
  const among = async (expansions) =>
    (await index.choose([query], { candidates: new Map([["RF", expansions]]) }))[0];
  expect(await among(["unseen", "random forest"])).toMatchObject({ expansion: "random forest" });
  expect(await among(["unseen"])).toEqual({ expansion: "unseen" });
  expect((await index.choose([examples[0]]))[0].evidence.example.id).not.toBe("trees");
  expect(await index.choose([{ ...query, shortForm: "XY" }])).toEqual([undefined]);
});

test("an acronym outside its sentence is named", () => {
  expect(() => fromTokens({ tokens: ["a"], acronym: 3 })).toThrow(
    /at 3, outside a sentence of 1 tokens/,
  );
});

test("an index is cached, and built again if its save was killed", async () => {
  const path = tempFolder();
  const isBuilt = async () => {
    const steps = [];
    const options = { examples, cacheDir: path(), onProgress: (done) => steps.push(done) };
    await (await indexExamples({ model: join(model, "encoder") }, options)).encoder.close();
    return steps.length > 0;
  };
  expect([await isBuilt(), await isBuilt()]).toEqual([true, false]);
  rmSync(path(`examples/${readdirSync(path("examples"))[0]}/index.bin`));
  expect(await isBuilt()).toBe(true);
});

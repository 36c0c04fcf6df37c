import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTransformerInputs } from "@sdu/runtime";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { loadEncoder } from "./load-encoder.js";
import { piecesAround } from "./transformer-encoder.js";

const FIXTURE = join(import.meta.dirname, "../fixtures/twin");
const { sentences, vectors } = JSON.parse(readFileSync(join(FIXTURE, "reference.json"), "utf8"));

function withFiles(files) {
  const folder = tempFolder(
    Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)])),
  )();
  cpSync(FIXTURE, folder, { recursive: true });
  return folder;
}

test.each([
  ["mean", {}],
  [
    "cls",
    { "1_Pooling/config.json": { pooling_mode_cls_token: true, pooling_mode_mean_tokens: false } },
  ],
  ...["max", "weightedmean", "lasttoken"].map((mode) => [
    mode,
    { "1_Pooling/config.json": { pooling_mode: mode } },
  ]),
])("%s pooling equals that of the Python library", async (mode, files) => {
  const encoder = await loadEncoder(withFiles(files));
  expect(encoder.dimensions).toBe(vectors[mode][0].length);
  const expected = vectors[mode].map((vector) => vector.map((value) => expect.closeTo(value, 4)));
  expect((await encoder.encode(sentences)).map((vector) => [...vector])).toEqual(expected);
});

test("a module that it cannot run is named", async () => {
  await expect(
    loadEncoder(withFiles({ "modules.json": [{ type: "sentence_transformers.models.Dense" }] })),
  ).rejects.toThrow(/Dense is not supported/);
});

test.each([0, 3, 5000])("a long context is cut around the acronym, %i words in", async (before) => {
  const inputs = await loadTransformerInputs(FIXTURE);
  for (const after of [0, 5000]) {
    const text = `${"the ".repeat(before)}RF${" use".repeat(after)}`;
    const ids = piecesAround(
      { text, focus: [{ start: 4 * before, end: 4 * before + 2 }] },
      inputs,
      10,
    );
    expect(ids).toHaveLength(Math.min(10, before + 2 + after));
    expect(`,${ids},`).toContain(`,${inputs.pieces.encode("RF")},`);
  }
});

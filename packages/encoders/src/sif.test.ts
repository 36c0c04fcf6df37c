import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { ensembleEncoder } from "./ensemble.js";
import { readGloveVectors } from "./glove.js";
import { loadEncoder } from "./load-encoder.js";
import { fitSif } from "./sif.js";
import { staticEncoder } from "./static-encoder.js";
import { saveStaticModel } from "./static-model.js";

const GLOVE = "the 4.0 0.0 1.0\ncat 4.0 1.0 0.0\ndog 4.0 -1.0 0.0\n";
const TEXTS = ["the the the the cat", "the the the the dog"];
const glove = (contents) => readGloveVectors(tempFolder({ "v.txt": contents })("v.txt"));
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

test("SIF weighs a word by a / (a + p), and removes the common component", async () => {
  const model = await fitSif(await glove(GLOVE), TEXTS, { smoothing: 0.1 });
  expect(model.table.scales[1] / model.table.scales[2]).toBeCloseTo(0.1 / 0.9 / (0.1 / 0.2));
  const [cat, dog, unknown] = await staticEncoder(model).encode(["Cat", "dog", "cats"]);
  expect(dot(cat, model.component)).toBeCloseTo(0);
  expect(dot(cat, dog)).toBeLessThan(0);
  expect([...unknown]).toEqual([0, 0, 0]);
});

test("a saved encoder has the same id and vectors, and a truncated one is named", async () => {
  const path = tempFolder();
  const model = await fitSif(await glove(GLOVE), TEXTS);
  await saveStaticModel(path(), model);
  const [fresh, loaded] = [staticEncoder(model), await loadEncoder(path())];
  expect([loaded.id, await loaded.encode(TEXTS)]).toEqual([fresh.id, await fresh.encode(TEXTS)]);
  truncateSync(path("table.bin"), 10);
  await expect(loadEncoder(path())).rejects.toThrow(/table.bin is damaged/);
});

test("GloVe files may have a header, a byte-order mark and CRLF, but not ragged or NaN rows", async () => {
  expect(await glove(`\ufeff3 3\r\n${GLOVE.replaceAll("\n", " \r\n")}\r\n`)).toEqual(
    await glove(GLOVE),
  );
  for (const row of ["cow 1.0 2.0", "cow 1.0 2.0 3.0 4.0", "cow 1.0 NaN 2.0"]) {
    await expect(glove(GLOVE + row)).rejects.toThrow(/v.txt:4: this is not a word and 3 numbers/);
  }
});

test("an ensemble's cosine is the mean of its members'", async () => {
  const members = [staticEncoder(await fitSif(await glove(GLOVE), TEXTS)), await loadEncoder()];
  const cosine = async (encoder) => dot(...(await encoder.encode(["the cat", "a dog"])));
  expect(await cosine(ensembleEncoder(members))).toBeCloseTo(
    ((await cosine(members[0])) + (await cosine(members[1]))) / 2,
    5,
  );
});

test("the twin static encoder reads where the acronym is", async () => {
  const encoder = await loadEncoder();
  const text = `antenna signal RF ${"and so on ".repeat(20)} decision trees RF`;
  const at = (start) => ({ text, focus: [{ start, end: start + 2 }] });
  const [first, last, radio] = await encoder.encode([
    at(15),
    at(text.length - 2),
    "radio frequency",
  ]);
  expect(dot(first, radio)).toBeGreaterThan(dot(last, radio));
  await expect(encoder.encode([at(text.length)])).rejects.toThrow(/outside a text/);
});

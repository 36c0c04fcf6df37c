import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { serve } from "../../../testing/http-server.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { ensemble } from "./ensemble.js";
import { loadTagger, loadWordTagger } from "./load-tagger.js";

const fixture = (kind) => join(import.meta.dirname, "../fixtures", kind);
const referenceOf = (kind) =>
  JSON.parse(readFileSync(join(fixture(kind), "reference.json"), "utf8"));
const passage = (words) => ({ words, hints: words.map(() => "O") });
const near = (values) => values.map((value) => expect.closeTo(value, 3));

describe.each(["bert", "roberta", "xlnet"])("%s", (kind) => {
  const { sentences, logits } = referenceOf(kind);

  test("gives PyTorch's logits, in a padded batch and alone", async () => {
    const tagger = await loadWordTagger(fixture(kind));
    const batched = await tagger.logits(sentences.map(passage));
    for (const [index, words] of sentences.entries()) {
      expect([...batched[index]]).toEqual(near(logits[index].flat()));
      expect([...(await tagger.logits([passage(words)]))[0]]).toEqual(near(logits[index].flat()));
    }
  });

  test("text beyond its length runs in windows, and every word gets logits", async () => {
    const words = [...new Array(60).fill(sentences[0]).flat(), "x".repeat(900), "end"];
    const [rows] = await (await loadWordTagger(fixture(kind))).logits([passage(words)]);
    expect(rows).toHaveLength(5 * words.length);
    expect(rows.includes(0)).toBe(false);
  });
});

test("labels map back to offsets", async () => {
  const tagger = await loadTagger({ model: fixture("bert") });
  expect((await tagger.tag("  the\nGPU works")).shortForms).toEqual([
    { text: "GPU", start: 6, end: 9 },
  ]);
});

test("a word with no pieces is outside any form", async () => {
  const tagger = await loadTagger({ model: fixture("bert") });
  expect(await tagger.tagWords([["the", "\u200b", "GPU", "works"], [""]])).toEqual([
    ["O", "O", "B-short", "O"],
    ["O"],
  ]);
});

test("an ensemble averages logits across tokenizers", async () => {
  const members = await Promise.all(["bert", "xlnet"].map((kind) => loadWordTagger(fixture(kind))));
  const [a, b] = ["bert", "xlnet"].map((kind) => referenceOf(kind).logits[0].flat());
  const [mean] = await ensemble(members).logits([passage(referenceOf("bert").sentences[0])]);
  expect([...mean]).toEqual(near(a.map((value, index) => (value + b[index]) / 2)));
});

test("loads a model by its Hugging Face id", async () => {
  const hub = await serve(({ pathname }) => {
    const file = pathname.replace("/org/toy/resolve/main/", "");
    return file.includes("/") ? 404 : readFileSync(join(fixture("roberta"), file));
  });
  const tagger = await loadTagger({ model: "org/toy", hubUrl: hub.url, cacheDir: tempFolder()() });
  expect(await tagger.tagWords([["the", "GPU", "works"]])).toEqual([["O", "B-short", "O"]]);
});

test.each([
  [/tokenizer.json is missing/, (path) => rmSync(path("tokenizer.json"))],
  [/neither onnx\/model.onnx nor model.onnx/, (path) => rmSync(path("model.onnx"))],
  [
    /another task; its labels are: O, B-PER/,
    (path) => writeFileSync(path("config.json"), '{"id2label": {"0": "O", "1": "B-PER"}}'),
  ],
  [
    /format 9 is newer/,
    (path) => writeFileSync(path("meta.json"), '{"kind": "transformer-tagger", "format": 9}'),
  ],
  [
    /of kind "vector-index"/,
    (path) => writeFileSync(path("meta.json"), '{"kind": "vector-index", "format": 1}'),
  ],
])("a bad folder is named: %s", async (cause, damage) => {
  const path = tempFolder();
  cpSync(fixture("bert"), path(), { recursive: true });
  damage(path);
  await expect(loadTagger({ model: path() })).rejects.toThrow(cause);
});

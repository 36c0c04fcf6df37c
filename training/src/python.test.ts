// These run Python through uv, and download a model. Set SDU_TEST_TRAINING=1 to run them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadEncoder } from "@sdu/encoders";
import { folder as en } from "@sdu/model-en";
import { openSession, rankOptions } from "@sdu/runtime";
import { loadTagger, loadWordTagger } from "@sdu/tagger";
import { seededRandom } from "@sdu/text";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../testing/temp-folder.js";
import { fitNetwork, fitTrees } from "./option-ranker.js";
import { runPython } from "./python.js";
import { trainTwinStatic } from "./senses/twins.js";
import { MINILM } from "./senses/word-vectors.js";
import { trainCompact } from "./tagger/compact.js";
import { trainToyTagger, trainToyTwin } from "./toys.js";

const workspace = () => ({ data: "", work: tempFolder()(), seed: 1 });
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

describe.skipIf(!process.env.SDU_TEST_TRAINING)(
  "trained in Python, run in Node",
  { timeout: 900_000 },
  () => {
    test("an XLNet gives equal logits, in a padded batch too", async () => {
      const folder = await trainToyTagger(workspace(), "xlnet");
      const { sentences, logits } = readJson(folder, "reference.json");
      const rows = await (await loadWordTagger(folder)).logits(
        sentences.map((words) => ({ words, hints: [] })),
      );
      expect(rows.map((row) => [...row])).toEqual(
        logits.map((row) => row.flat().map((logit) => expect.closeTo(logit, 3))),
      );
    });

    test("a compact tagger learns its labels", async () => {
      const sentence = {
        tokens: "one two three four".split(" "),
        labels: ["O", "B-long", "I-long", "B-short"],
      };
      const run = {
        name: "compact",
        ranker: join(en, "ranker"),
        withoutHints: 0,
        sentences: async () => [sentence],
        flags: { epochs: 30, adversary: 1 },
      };
      const tagger = await loadTagger({ model: await trainCompact(workspace(), run) });
      expect(await tagger.tagWords([sentence.tokens])).toEqual([sentence.labels]);
    });

    test.each([
      [
        "trees",
        (groups, options) => fitTrees(groups, { ...options, trees: 30, leaves: 8, tuning: groups }),
      ],
      ["a network", fitNetwork],
    ])("%s learn to choose the option with the largest feature", async (_, fit) => {
      const random = seededRandom(1);
      const groups = Array.from({ length: 2000 }, () => {
        const values = [random(), random(), random()];
        return {
          features: values.map((value) => [value, random()]),
          answer: values.indexOf(Math.max(...values)),
          weight: 1,
        };
      });
      const path = tempFolder();
      await fit(groups, { out: path("model.onnx"), seed: 1 });
      const [chances] = await rankOptions(await openSession(path(), "model.onnx"), [
        [
          [0.1, 0.5],
          [0.9, 0.5],
        ],
      ]);
      expect(chances[1]).toBeGreaterThan(10 * chances[0]);
    });

    test("a twin static encoder draws the contexts of one meaning together", async () => {
      const words = ["banana", "volcano", "apple", "glacier"];
      const examples = words.map((word, at) => ({
        shortForm: "X",
        expansion: at < 2 ? "one" : "two",
        context: { text: `X ${word}`, focus: [{ start: 0, end: 1 }] },
      }));
      const run = {
        name: "twin",
        start: join(en, "encoder"),
        examples: () => examples,
        flags: { epochs: 30, rate: 0.1, most: 4 },
      };
      const [banana, volcano, apple] = await (
        await loadEncoder(await trainTwinStatic(workspace(), run))
      ).encode(examples.map(({ context }) => context));
      expect(dot(banana, volcano)).toBeGreaterThan(dot(banana, apple));
    });

    test("a twin transformer gives the Python library's vectors", async () => {
      const folder = await trainToyTwin(workspace());
      const { sentences, vectors } = readJson(folder, "reference.json");
      const ours = await (await loadEncoder(folder)).encode(sentences);
      expect(Math.min(...ours.map((vector, at) => dot(vector, vectors.mean[at])))).toBeGreaterThan(
        0.999,
      );
    });

    test("so does all-MiniLM-L6-v2, from the hub", async () => {
      const sentences = [
        "The U.S. team's CNN-based model costs €5 ± 2 (e.g., naïve Bayes).",
        "深度学习 and 🚀",
        "A longer text about radio waves. ".repeat(30),
      ];
      const out = tempFolder()("reference.json");
      await runPython("reference", {
        model: "sentence-transformers/all-MiniLM-L6-v2",
        sentences: JSON.stringify(sentences),
        out,
      });
      const ours = await (await loadEncoder(MINILM.model, MINILM)).encode(sentences);
      expect(
        Math.min(...ours.map((vector, at) => dot(vector, readJson(out).vectors.own[at]))),
      ).toBeGreaterThan(0.999);
    });
  },
);

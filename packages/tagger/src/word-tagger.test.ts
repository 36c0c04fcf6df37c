import { expect, test } from "vitest";
import { loadTagger } from "./load-tagger.js";
import { decodeLabels } from "./word-tagger.js";

test("decoding takes the best legal sequence, not the best label of each word", () => {
  const logits = Float32Array.from([2, 0, 0, 1, 0, 0, 0, 0, 0, 5, 0, 0, 3, 0, 1]);
  expect(decodeLabels(logits)).toEqual(["B-long", "I-long", "I-long"]);
});

test("the rule baseline keeps the official one's blind spots", async () => {
  const tagger = await loadTagger({ model: "rules" });
  const sentences = [
    "We use a support vector machine ( SVM ) on it .",
    "Support vector machines ( SVM ) do well here .",
    "An HMM ( hidden Markov model ) and QoS or mRNA .",
  ];
  const labels = await tagger.tagWords(sentences.map((sentence) => sentence.split(" ")));
  expect(labels.map((row) => row.map((label) => label[2] ?? ".").join(""))).toEqual([
    "...lll.s....",
    "....s.....",
    ".s.lll..s...",
  ]);
});

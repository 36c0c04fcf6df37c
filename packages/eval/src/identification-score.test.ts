import { expect, test } from "vitest";
import { scoreIdentification } from "./identification-score.js";
import { parseSciAi, parseSciAiPredictions } from "./sciai.js";

const NAMES = { O: "O", S: "B-short", s: "I-short", L: "B-long", l: "I-long" };
const labels = (code) => [...code].map((letter) => NAMES[letter]);
const score = (gold, predicted) =>
  scoreIdentification({
    gold: [{ id: "a", labels: labels(gold) }],
    predicted: [{ id: "a", predictions: labels(predicted) }],
  });

test("F1 is the harmonic mean of macro precision and macro recall", () => {
  const { precision, recall, f1, short, long } = score("LlOSOSOO", "LlOSOOLO");
  expect([short.precision, short.recall, long.precision, long.recall]).toEqual([1, 0.5, 0.5, 1]);
  expect([precision, recall, f1]).toEqual([0.75, 0.75, 0.75]);
});

test("a span must match exactly, and B- closes one", () => {
  expect(score("LllO", "LlOO").long.f1).toBe(0);
  expect(score("Ss", "SS").short.f1).toBe(0);
});

test("a stray I- opens a span, and extends one across an I- of the other class", () => {
  expect(score("OLl", "Oll").long.f1).toBe(1);
  expect(score("Lll", "Lsl").long.f1).toBe(1);
  expect(score("Lll", "LSl").long.f1).toBe(0);
});

test("a class with no prediction has precision 1, and one with no gold has recall 1", () => {
  expect(score("SO", "OO")).toMatchObject({ precision: 1, recall: 0.5 });
});

test("ids and lengths that do not match are named", () => {
  const gold = [{ id: "a", labels: ["O"] }];
  const fails = (predicted) => expect(() => scoreIdentification({ gold, predicted }));
  const [a, b] = ["a", "b"].map((id) => ({ id, predictions: ["O"] }));
  fails([b]).toThrow(/no prediction, such as a/);
  fails([a, b]).toThrow(/not in the gold, such as b/);
  fails([a, a]).toThrow(/twice/);
  fails([{ id: "a", predictions: [] }]).toThrow(/1 gold labels and 0 predictions/);
  expect(() => scoreIdentification({ gold: [{ id: "a" }], predicted: [a] })).toThrow(
    /has no labels/,
  );
});

test("files that are not in the format are named", () => {
  expect(() => parseSciAi("{", "x.json")).toThrow(/^x.json: this is not valid JSON/);
  expect(() => parseSciAi('[{"id": "a", "tokens": ["x"], "labels": []}]')).toThrow(
    /1 tokens and 0 labels/,
  );
  expect(() => parseSciAiPredictions('[{"id": "a", "predictions": ["B-PER"]}]')).toThrow(/B-PER/);
});

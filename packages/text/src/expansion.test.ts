import { expect, test } from "vitest";
import { expansionKey, normalExpansion } from "./expansion.js";

test.each([
  ["Convolutional Neural Networks", "convolutional neural network"],
  ["multi-layer perceptron", "multilayer perceptrons"],
  ["policy optimisation", "Policy Optimization"],
  ["degrees of freedom", "degree-of-freedom"],
  ["Gaussian processes", "gaussian process"],
  ["confusion matrices", "confusion matrix"],
  ["Alzheimer's disease", "Alzheimer disease"],
  ["knowledge bases", "knowledge base"],
])("%s and %s are one meaning", (a, b) => expect(expansionKey(a)).toBe(expansionKey(b)));

test("other words are another meaning", () => {
  expect(expansionKey("reinforcement learning")).not.toBe(expansionKey("representation learning"));
});

const words = {
  has: (word) => ["component", "self", "supervised", "markov"].includes(word),
  isOrdinary: (word) => word !== "markov",
};

test.each([
  ["CNNs", "Convolutional neural networks", "convolutional neural network"],
  ["DoFs", "degrees of freedom", "degree of freedom"],
  ["MoEs", "mixtures of experts", "mixture of experts"],
  ["IoTs", "Internet of Things", "Internet of Things"],
  ["PILNs", "physics-in-the-loop networks", "physics-in-the-loop network"],
  ["UN", "United Nations", "United Nations"],
  ["MDP", "Markov decision process", "Markov decision process"],
  ["PCA", "principal compo-\nnent\u00a0 analysis", "principal component analysis"],
  ["SSL", "self-\nsupervised learning", "self-supervised learning"],
  ["FOR", "\\textbf{F}ast \\textbf{O}bject Ranking", "Fast Object Ranking"],
])("%s, %j is spelled %j", (shortForm, longForm, expected) => {
  expect(normalExpansion(longForm, { shortForm, words })).toBe(expected);
});

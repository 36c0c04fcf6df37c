import type { Range } from "./span.js";

/** The labels of a word, in the order of a tagger's logits. */
export const LABELS = ["O", "B-short", "I-short", "B-long", "I-long"] as const;

export type Label = (typeof LABELS)[number];

/** A short form or a long form, as half-open indexes of words. */
export interface LabelledRun extends Range {
  readonly kind: "short" | "long";
}

/** The labels of `length` words. A run that overlaps an earlier one, or the ends, is left out. */
export function labelRuns(length: number, runs: Iterable<LabelledRun>): Label[] {
  const labels = new Array<Label>(length).fill("O");
  for (const { kind, start, end } of runs) {
    if (start < 0 || end > length || start >= end) continue;
    if (labels.slice(start, end).some((label) => label !== "O")) continue;
    labels.fill(`I-${kind}`, start, end)[start] = `B-${kind}`;
  }
  return labels;
}

/** The runs that labels mark. An `I-` label that continues nothing starts a run. */
export function runsOf(labels: readonly Label[]): LabelledRun[] {
  const runs: { kind: LabelledRun["kind"]; start: number; end: number }[] = [];
  for (const [index, label] of labels.entries()) {
    if (label === "O") continue;
    const kind = label.endsWith("short") ? "short" : "long";
    const last = runs.at(-1);
    if (label[0] === "I" && last?.kind === kind && last.end === index) last.end++;
    else runs.push({ kind, start: index, end: index + 1 });
  }
  return runs;
}

import { LABELS, type Label } from "@sdu/text";
import { formatError, isStringArray, parseRows, type Row } from "./records.js";

/** A sentence of SciAI, or of any data in its format. The test set has no labels. */
export interface SciAiExample {
  readonly id: string;
  readonly tokens: readonly string[];
  readonly labels?: readonly Label[];
}

/** A tagger's answer, in the format of the shared task. */
export interface SciAiPrediction {
  readonly id: string;
  readonly predictions: readonly Label[];
}

function labelsOf(row: Row, field: string, name: string, format: string): Label[] {
  const labels = row[field];
  if (!isStringArray(labels)) throw formatError(name, `${row.id} has no list of ${field}.`, format);
  const wrong = labels.find((label) => !LABELS.includes(label as Label));
  if (wrong === undefined) return labels as Label[];
  throw formatError(
    name,
    `${row.id} has the label "${wrong}", which is none of ${LABELS.join(", ")}.`,
    format,
  );
}

/** Parses and checks a SciAI file. `name` is what errors call it. */
export function parseSciAi(json: string, name = "SciAI"): SciAiExample[] {
  const format = "{id, tokens, labels}";
  return parseRows(json, name, format).map((row) => {
    const { id, tokens } = row;
    if (!isStringArray(tokens)) throw formatError(name, `${id} has no list of tokens.`, format);
    if (row.labels === undefined) return { id, tokens };
    const labels = labelsOf(row, "labels", name, format);
    if (labels.length === tokens.length) return { id, tokens, labels };
    throw formatError(
      name,
      `${id} has ${tokens.length} tokens and ${labels.length} labels.`,
      format,
    );
  });
}

/** Parses and checks a file of predictions for SciAI. */
export function parseSciAiPredictions(json: string, name = "predictions"): SciAiPrediction[] {
  const format = "{id, predictions}";
  return parseRows(json, name, format).map((row) => ({
    id: row.id,
    predictions: labelsOf(row, "predictions", name, format),
  }));
}

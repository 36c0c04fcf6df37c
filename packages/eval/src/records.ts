import { reasonOf, SduError } from "@sdu/text";

/** A row of one of the shared task's files. */
export type Row = Readonly<Record<string, unknown>> & { readonly id: string };

/** The error for a file, called `name`, that is not in the format of the shared task. */
export function formatError(name: string, problem: string, format: string): SduError {
  return new SduError("INVALID_INPUT", `${name}: ${problem}`, {
    remedy: `Give a JSON array of ${format}.`,
  });
}

/** `JSON.parse`, for a file's text: Node's `readFile` leaves a byte-order mark in it. */
export function parseJson(json: string): unknown {
  return JSON.parse(json.trimStart());
}

/** Parses a JSON array of objects with ids. `format` describes one, for the errors. */
export function parseRows(json: string, name: string, format: string): Row[] {
  let rows: unknown;
  try {
    rows = parseJson(json);
  } catch (error) {
    throw formatError(name, `this is not valid JSON (${reasonOf(error)}).`, format);
  }
  if (!Array.isArray(rows)) throw formatError(name, "this is not an array.", format);
  return rows.map((row: Record<string, unknown> | null, index) => {
    if (typeof row?.id === "string" || typeof row?.id === "number")
      return { ...row, id: String(row.id) };
    throw formatError(name, `item ${index + 1} has no id.`, format);
  });
}

export function isStringArray(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** Pairs each gold example with its prediction. Throws unless both have the same ids, once each. */
export function matchById<Gold extends { id: string }, Predicted extends { id: string }>(
  gold: readonly Gold[],
  predicted: readonly Predicted[],
): [Gold, Predicted][] {
  const mismatch = (problem: string): SduError =>
    new SduError("INVALID_INPUT", problem, {
      remedy: "Score predictions that were made for this gold file, one for each id.",
    });
  const index = <T extends { id: string }>(rows: readonly T[], name: string): Map<string, T> => {
    const byId = new Map<string, T>();
    for (const row of rows) {
      if (byId.has(row.id)) throw mismatch(`The id ${row.id} is in the ${name} twice.`);
      byId.set(row.id, row);
    }
    return byId;
  };
  const [goldById, predictedById] = [index(gold, "gold"), index(predicted, "predictions")];
  if (gold.length === 0) throw mismatch("The gold has no examples.");
  const missing = gold.filter(({ id }) => !predictedById.has(id));
  if (missing[0])
    throw mismatch(`${missing.length} gold ids have no prediction, such as ${missing[0].id}.`);
  const extra = predicted.filter(({ id }) => !goldById.has(id));
  if (extra[0])
    throw mismatch(`${extra.length} predicted ids are not in the gold, such as ${extra[0].id}.`);
  return gold.map((example) => [example, predictedById.get(example.id)!]);
}

import { SduError } from "@sdu/text";
import { type Bytes, splitLines } from "./bytes.js";
import { asUtf8, decode } from "./decode.js";
import type { Document } from "./document.js";

const DEFAULT_FIELDS = ["text", "abstract"];

/** An object on a line of JSON Lines. */
export interface JsonRecord {
  /** `path:line`. */
  readonly place: string;
  readonly fields: Readonly<Record<string, unknown>>;
  /** The line itself. */
  readonly json: string;
}

/** Streams an object, or an error, for each line that is not blank. */
export async function* readJsonLines(
  bytes: Bytes,
  name: string,
  encoding: string,
): AsyncGenerator<JsonRecord | SduError> {
  let number = 0;
  for await (const line of splitLines(
    encoding === "utf-8" ? bytes : asUtf8(bytes, encoding, name),
  )) {
    const text = attempt(() => decode(line, "utf-8", `${name}:${number + 1}`));
    // A lone carriage return ends a line too. JSON has none inside a string.
    for (const part of typeof text === "string" ? text.split(/\r(?!$)/) : [text]) {
      const place = `${name}:${++number}`;
      if (typeof part !== "string") yield part;
      else if (part.trim())
        yield attempt(() => ({ place, json: part, fields: parseObject(part.trim(), place) }));
    }
  }
}

function attempt<T>(action: () => T): T | SduError {
  try {
    return action();
  } catch (error) {
    if (error instanceof SduError) return error;
    throw error;
  }
}

function parseObject(json: string, place: string): Record<string, unknown> {
  let problem = "this line is not a JSON object.";
  try {
    const value = JSON.parse(json);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {
    problem = "this line is not valid JSON.";
  }
  throw new SduError("INVALID_INPUT", `${place}: ${problem}`, {
    remedy: 'Each line must be one object, like {"text": "…"}.',
  });
}

/** The document that a record holds, or the error that says why it holds none. */
export function toDocument(
  { place, fields, json }: JsonRecord,
  field: string | undefined,
): Document | SduError {
  const names = field === undefined ? DEFAULT_FIELDS : [field];
  const entries = Object.entries(fields);
  const find = (name: string): [string, unknown] | undefined =>
    entries.find(([key]) => key === name) ??
    entries.find(([key]) => key.toLowerCase() === name.toLowerCase());
  const found = names.map(find).filter((entry) => entry !== undefined);
  const [key, text] = found.find(([, value]) => value !== null) ?? found[0] ?? [];
  if (typeof text === "string")
    return { id: idOf(find("id")?.[1] ?? undefined, json) ?? place, text };
  const problem = key
    ? `the field "${key}" is not a string.`
    : `there is no "${names.join('" or "')}" field.`;
  return new SduError("INVALID_INPUT", `${place}: ${problem}`, {
    remedy: "Name the field that holds the text with --field.",
  });
}

function idOf(id: unknown, json: string): string | number | undefined {
  if (id === undefined || typeof id === "string") return id;
  if (typeof id !== "number") return JSON.stringify(id);
  if (Math.abs(id) <= Number.MAX_SAFE_INTEGER) return id;
  // JSON.parse rounded it, so two documents could share it: take its digits from the line.
  const written = [...json.matchAll(/"id"\s*:\s*(-?\d+)/gi)].map((match) => match[1]!);
  return written.find((digits) => Number(digits) === id) ?? id;
}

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
    const place = `${name}:${++number}`;
    try {
      const json = decode(line, "utf-8", place).trim();
      if (json) yield { place, json, fields: parseObject(json, place) };
    } catch (error) {
      if (!(error instanceof SduError)) throw error;
      yield error;
    }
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
  const entries = Object.entries(fields).filter(([, value]) => value !== null);
  const find = (name: string): [string, unknown] | undefined =>
    entries.find(([key]) => key === name) ??
    entries.find(([key]) => key.toLowerCase() === name.toLowerCase());
  const [key, text] = names.map(find).find((entry) => entry !== undefined) ?? [];
  if (typeof text === "string") return { id: idOf(find("id")?.[1], json) ?? place, text };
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

import { SduError } from "@sdu/text";
import { type Bytes, splitLines } from "./bytes.js";
import { asUtf8, decode } from "./decode.js";
import type { Document } from "./document.js";

const DEFAULT_FIELDS = ["text", "abstract"];

/** Streams a document, or an error, for each line that is not blank. */
export async function* readJsonLines(
  bytes: Bytes,
  options: { name: string; encoding: string; field: string | undefined },
): AsyncGenerator<Document | SduError> {
  const { name, encoding, field } = options;
  let number = 0;
  for await (const line of splitLines(
    encoding === "utf-8" ? bytes : asUtf8(bytes, encoding, name),
  )) {
    const place = `${name}:${++number}`;
    try {
      const json = decode(line, "utf-8", place).trim();
      if (json) yield parseLine(json, place, field === undefined ? DEFAULT_FIELDS : [field]);
    } catch (error) {
      if (!(error instanceof SduError)) throw error;
      yield error;
    }
  }
}

function parseLine(json: string, place: string, fields: readonly string[]): Document {
  const invalid = (problem: string, remedy: string): SduError =>
    new SduError("INVALID_INPUT", `${place}: ${problem}`, { remedy });
  const shape = `Each line must be one object, like {"${fields[0]}": "…"}.`;
  let record: unknown;
  try {
    record = JSON.parse(json);
  } catch {
    throw invalid("this line is not valid JSON.", shape);
  }
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw invalid("this line is not a JSON object.", shape);
  }
  const entries = Object.entries(record).filter(([, value]) => value !== null);
  const find = (name: string): [string, unknown] | undefined =>
    entries.find(([key]) => key === name) ??
    entries.find(([key]) => key.toLowerCase() === name.toLowerCase());
  const [key, text] = fields.map(find).find((entry) => entry !== undefined) ?? [];
  if (typeof text !== "string") {
    const problem = key
      ? `the field "${key}" is not a string.`
      : `there is no "${fields.join('" or "')}" field.`;
    throw invalid(problem, "Name the field that holds the text with --field.");
  }
  return { id: idOf(find("id")?.[1], json) ?? place, text };
}

function idOf(id: unknown, json: string): string | number | undefined {
  if (id === undefined || typeof id === "string") return id;
  if (typeof id !== "number") return JSON.stringify(id);
  if (Math.abs(id) <= Number.MAX_SAFE_INTEGER) return id;
  // JSON.parse rounded it, so two documents could share it: take its digits from the line.
  const written = [...json.matchAll(/"id"\s*:\s*(-?\d+)/gi)].map((match) => match[1]!);
  return written.find((digits) => Number(digits) === id) ?? id;
}

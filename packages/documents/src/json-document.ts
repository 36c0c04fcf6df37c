import { SduError } from "@sdu/text";
import type { Document, Origin, ReadContext } from "./document.js";
import type { JsonRecord } from "./json-lines.js";
import { MAX_DEPTH } from "./limits.js";

const DEFAULT_FIELDS = ["text", "abstract"];

/** The names under which a record may hold its text, best first. */
export function textFields(field: string | undefined): readonly string[] {
  return field === undefined ? DEFAULT_FIELDS : [field];
}

/** The key of a field, in whatever case the record writes it. */
function keyOf(fields: JsonRecord["fields"], name: string): string | undefined {
  if (Object.hasOwn(fields, name)) return name;
  const lower = name.toLowerCase();
  for (const key in fields)
    if (key.length === name.length && key.toLowerCase() === lower) return key;
  return undefined;
}

/** The document that a record holds, or the error that says why it holds none. */
export function toDocument(record: JsonRecord, { name, field }: ReadContext): Document | SduError {
  const { place, fields, json } = record;
  const names = textFields(field);
  let key: string | undefined;
  for (const name of names)
    if (key === undefined || fields[key] === null) key = keyOf(fields, name) ?? key;
  const text = key === undefined ? undefined : fields[key];
  if (key !== undefined && typeof text === "string") {
    const id = idOf(fields[keyOf(fields, "id") ?? "id"] ?? undefined, json) ?? place;
    return { id, text, file: name, origin: originOf(record, key) };
  }
  const problem = key
    ? `the field "${key}" is not a string.`
    : `there is no "${names.join('" or "')}" field.`;
  return new SduError("INVALID_INPUT", `${place}: ${problem}`, {
    remedy: "Name the field that holds the text with --field.",
  });
}

const STRING_OPENS = /\s*:\s*"/y;

function originOf({ line, json }: JsonRecord, key: string): Origin {
  const escapes = json.includes("\\u") ? "ascii-json" : "json";
  const quoted = `"${key}"`;
  for (let at = json.indexOf(quoted); at >= 0; at = json.indexOf(quoted, at + 1)) {
    STRING_OPENS.lastIndex = at + quoted.length;
    if (STRING_OPENS.test(json)) return { line, column: STRING_OPENS.lastIndex + 1, escapes };
  }
  return { line, column: 1, escapes };
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

function idOf(id: unknown, json: string): string | number | undefined {
  if (id === undefined || typeof id === "string") return id;
  if (typeof id !== "number") return isShallow(id, MAX_DEPTH) ? JSON.stringify(id) : undefined;
  if (Math.abs(id) <= Number.MAX_SAFE_INTEGER) return id;
  // JSON.parse rounded it, so two documents could share it: take its digits from the line.
  const written = [...json.matchAll(/"id"\s*:\s*(-?\d+)/gi)].map((match) => match[1]!);
  return written.find((digits) => Number(digits) === id) ?? id;
}

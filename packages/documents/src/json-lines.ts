import { isUtf8 } from "node:buffer";
import { SduError } from "@sdu/text";
import type { Bytes } from "./bytes.js";
import { asUtf8, notText } from "./decode.js";
import type { ReadContext } from "./document.js";
import { MAX_BYTES, tooLarge } from "./limits.js";

/** An object on a line of JSON Lines. */
export interface JsonRecord {
  /** `path:line`. */
  readonly place: string;
  readonly line: number;
  readonly fields: Readonly<Record<string, unknown>>;
  /** The line itself. */
  readonly json: string;
}

const LINE = "a line of JSON Lines";
const LF = 10;
const CR = 13;

/** Streams an object, or an error, for each line that is not blank: an array for each chunk read. */
export async function* readJsonLines(
  input: Bytes,
  context: ReadContext,
): AsyncGenerator<(JsonRecord | SduError)[]> {
  const { name, encoding = "utf-8" } = context;
  let number = 0;

  function parseLines(bytes: Buffer): (JsonRecord | SduError)[] {
    const items: (JsonRecord | SduError)[] = [];
    const isValid = isUtf8(bytes);
    // A lone carriage return ends a line too. JSON has none inside a string.
    let cr = bytes.indexOf(CR);
    let lf = bytes.indexOf(LF);
    for (let start = 0; start < bytes.length; ) {
      if (cr >= 0 && cr < start) cr = bytes.indexOf(CR, start);
      if (lf >= 0 && lf < start) lf = bytes.indexOf(LF, start);
      const end = Math.min(cr < 0 ? bytes.length : cr, lf < 0 ? bytes.length : lf);
      number++;
      if (isValid || isUtf8(bytes.subarray(start, end))) {
        // Decoded by itself, a line of ASCII stays a one-byte string whatever its neighbours hold.
        const json = bytes.toString("utf8", start, end);
        if (json.trim()) items.push(parseLine(json, name, number));
      } else items.push(notText(`${name}:${number}`, encoding, false));
      start = end === cr && lf === cr + 1 ? end + 2 : end + 1;
    }
    return items;
  }

  let pending: Uint8Array[] = [];
  let size = 0;
  let endedInCr = false;
  for await (let chunk of encoding === "utf-8" ? input : asUtf8(input, context)) {
    if (chunk.length === 0) continue;
    if (endedInCr && chunk[0] === LF) chunk = chunk.subarray(1);
    endedInCr = chunk.at(-1) === CR;
    const view = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    const end = Math.max(view.lastIndexOf(LF), view.lastIndexOf(CR)) + 1;
    if (end > 0) {
      // The rest of a line that was too long still counts as that line.
      const rest = size > MAX_BYTES[LINE] ? view.toString("latin1", 0, end).search(/[\r\n]/) : 0;
      yield parseLines(Buffer.concat([...pending, view.subarray(rest, end)]));
      pending = [];
      size = 0;
    }
    if (size > MAX_BYTES[LINE]) continue;
    pending.push(view.subarray(end));
    size += view.length - end;
    if (size > MAX_BYTES[LINE]) {
      pending = [];
      yield [tooLarge(`${name}:${number + 1}`, LINE)];
    }
  }
  yield parseLines(Buffer.concat(pending));
}

function parseLine(text: string, name: string, line: number): JsonRecord | SduError {
  const place = `${name}:${line}`;
  const json = text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  let problem = "this line is not a JSON object.";
  try {
    const fields = JSON.parse(json.trim());
    if (typeof fields === "object" && fields !== null && !Array.isArray(fields))
      return { place, line, fields, json };
  } catch {
    problem = "this line is not valid JSON.";
  }
  return new SduError("INVALID_INPUT", `${place}: ${problem}`, {
    remedy: 'Each line must be one object, like {"text": "…"}.',
  });
}

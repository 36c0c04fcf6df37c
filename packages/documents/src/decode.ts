import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { SduError } from "@sdu/text";
import { type Bytes, gunzipped, peek } from "./bytes.js";

/** The standard name of an encoding. Throws for a label that names none. */
export function checkEncoding(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding !== null && encoding !== "replacement") return encoding;
  throw new SduError("INVALID_ARGUMENT", `"${label}" is not a known encoding.`, {
    remedy: "Use a name such as utf-8, utf-16le or windows-1252.",
  });
}

/**
 * Unpacks a stream, and looks at its start, to tell its format by. Its encoding is that of its
 * byte-order mark, or else the one given. Throws if it is binary.
 */
export async function openText(
  input: Bytes,
  name: string,
  fallback: string,
): Promise<{ bytes: Bytes; encoding: string; start: string }> {
  const { head, bytes } = await peek(await gunzipped(input), 8);
  const encoding = getBOMEncoding(head) ?? fallback;
  const start = new TextDecoder(encoding).decode(head.subarray(0, 1024));
  // In JSON Lines, a damaged line is reported by itself.
  if (start.includes("\0") && !/^\s*\{\s*"/.test(start)) throw notText(name, encoding, true);
  return { bytes, encoding, start };
}

/** The error for bytes at `place` that are not text in `encoding`. */
function notText(place: string, encoding: string, binary: boolean): SduError {
  return binary
    ? new SduError("INVALID_INPUT", `${place}: this is binary data, not text.`, {
        remedy: "Save it as plain text or JSON Lines; if it is UTF-16, pass --encoding utf-16le.",
      })
    : new SduError("INVALID_INPUT", `${place}: this is not valid ${encoding} text.`, {
        remedy: "Name its encoding, as in --encoding windows-1252, or save it as UTF-8.",
      });
}

/** Bytes as text, less a byte-order mark. `place` names them in an error. */
export function decode(bytes: Uint8Array, encoding: string, place: string): string {
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? notText(place, encoding, bytes.includes(0)) : error;
  }
  if (text.includes("\0")) throw notText(place, encoding, true);
  return text;
}

/** A stream in another encoding, as UTF-8. */
export async function* asUtf8(bytes: Bytes, encoding: string, place: string): Bytes {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    yield Buffer.from(decoder.decode());
  } catch (error) {
    throw error instanceof TypeError ? notText(place, encoding, false) : error;
  }
}

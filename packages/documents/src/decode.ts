import { SduError } from "@sdu/text";
import type { Bytes } from "./bytes.js";

// This library knows every encoding, but takes longer to load than a page of UTF-8 takes to analyse.
const encodings = (): Promise<typeof import("@exodus/bytes/encoding.js")> =>
  import("@exodus/bytes/encoding.js");

/** The standard name of an encoding. Throws for a label that names none. */
export async function checkEncoding(label: string | undefined): Promise<string | undefined> {
  if (label === undefined) return undefined;
  const encoding = (await encodings()).normalizeEncoding(label);
  if (encoding !== null && encoding !== "replacement") return encoding;
  throw new SduError("INVALID_ARGUMENT", `"${label}" is not a known encoding.`, {
    remedy: "Use a name such as utf-8, utf-16le or windows-1252.",
  });
}

/** The encoding that a byte-order mark at the start of these bytes names. */
export async function markedEncoding(head: Uint8Array): Promise<string | undefined> {
  if ((head[0] ?? 0) < 0xef) return undefined;
  return (await encodings()).getBOMEncoding(head) ?? undefined;
}

/** A decoder that drops a byte-order mark. If `fatal`, it throws a TypeError at bad bytes. */
export async function decoderOf(
  encoding = "utf-8",
  fatal = true,
): Promise<Pick<InstanceType<typeof TextDecoder>, "decode">> {
  const Decoder = encoding === "utf-8" ? TextDecoder : (await encodings()).TextDecoder;
  return new Decoder(encoding, { fatal });
}

/** The error for bytes at `place` that are not text in `encoding`. */
export function notText(place: string, encoding: string | undefined, binary: boolean): SduError {
  return binary
    ? new SduError("INVALID_INPUT", `${place}: this is binary data, not text.`, {
        remedy: "Save it as text, PDF or DOCX; if it is UTF-16, pass --encoding utf-16le.",
      })
    : new SduError("INVALID_INPUT", `${place}: this is not valid ${encoding ?? "utf-8"} text.`, {
        remedy: "Name its encoding, as in --encoding windows-1252, or save it as UTF-8.",
      });
}

/** Bytes as text, less a byte-order mark. `name` names them in an error. */
export async function decode(
  bytes: Uint8Array,
  { name, encoding }: { name: string; encoding?: string },
): Promise<string> {
  const decoder = await decoderOf(encoding);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? notText(name, encoding, bytes.includes(0)) : error;
  }
  if (text.includes("\0")) throw notText(name, encoding, true);
  return text;
}

/** A stream of text in any encoding, as UTF-8 without a byte-order mark. */
export async function* asUtf8(
  bytes: Bytes,
  { name, encoding }: { name: string; encoding?: string },
): Bytes {
  const decoder = await decoderOf(encoding);
  try {
    for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    yield Buffer.from(decoder.decode());
  } catch (error) {
    throw error instanceof TypeError ? notText(name, encoding, false) : error;
  }
}

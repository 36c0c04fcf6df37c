import { buffer } from "node:stream/consumers";
import { SduError } from "@sdu/text";
import type { Bytes } from "./bytes.js";
import { checkEncoding, decode, openText } from "./decode.js";
import type { Document, ReadOptions } from "./document.js";
import { readJsonLines, toDocument } from "./json-lines.js";
import { type Input, listSources, readError } from "./sources.js";

/**
 * Streams the documents of files, folders and streams, in order: one for a plain text, and one for
 * each line of JSON Lines. Either may be gzip.
 */
export async function* readDocuments(
  inputs: readonly Input[],
  options: ReadOptions = {},
): AsyncGenerator<Document> {
  const encoding = checkEncoding(options.encoding ?? "utf-8");
  const sources = (await Promise.all(inputs.map(listSources))).flat();
  const sizes = sources.map((source) => (source instanceof SduError ? 0 : source.size));
  const total = sizes.every((size) => size !== undefined)
    ? sizes.reduce((a, b) => a + b, 0)
    : undefined;
  let done = 0;
  async function* counted(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      done += chunk.length;
      options.onProgress?.(done, total);
      yield chunk;
    }
  }
  for (const source of sources) {
    const items =
      source instanceof SduError
        ? [source]
        : readSource(counted(source.open()), { name: source.name, encoding, field: options.field });
    for await (const item of items) {
      if (!(item instanceof SduError)) yield item;
      else if (options.onError) options.onError(item);
      else throw item;
    }
  }
}

async function* readSource(
  input: Bytes,
  options: { name: string; encoding: string; field: string | undefined },
): AsyncGenerator<Document | SduError> {
  const { name, field } = options;
  try {
    const { bytes, encoding, start } = await openText(input, name, options.encoding);
    if (!isJsonLines(name, start))
      yield { id: name, text: decode(await buffer(bytes), encoding, name) };
    else
      for await (const item of readJsonLines(bytes, name, encoding))
        yield item instanceof SduError ? item : toDocument(item, field);
  } catch (error) {
    yield readError(name, error);
  }
}

/** Goes by the extension, and by how the text starts where the extension says nothing. */
function isJsonLines(name: string, start: string): boolean {
  const extension = /\.(\w+?)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? "";
  if (["txt", "text", "md"].includes(extension)) return false;
  const isNamed = ["jsonl", "ndjson"].includes(extension);
  const isIndented = /^\s*(?:\[\s*\n\s*\{|\{\s*\n)\s*"/.test(start);
  if (isIndented || (!isNamed && /^\s*\[\s*\{\s*"/.test(start))) {
    throw new SduError("INVALID_INPUT", `${name}: this is one JSON value, not JSON Lines.`, {
      remedy: "Put each document on a line of its own; for an array, jq -c '.[]' does that.",
    });
  }
  return isNamed || /^\s*\{\s*"/.test(start);
}

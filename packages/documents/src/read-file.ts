import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { SduError } from "@sdu/text";
import { checkEncoding, decode, openText } from "./decode.js";
import type { ReadOptions } from "./document.js";
import { type JsonRecord, readJsonLines } from "./json-lines.js";
import { readError } from "./sources.js";

/** The whole text of a file that is no document, such as a dictionary. It may be gzip. */
export async function readText(
  path: string,
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<string> {
  const fallback = checkEncoding(options.encoding ?? "utf-8");
  try {
    const { bytes, encoding } = await openText(createReadStream(path), path, fallback);
    return decode(await buffer(bytes), encoding, path);
  } catch (error) {
    throw readError(path, error);
  }
}

/** Streams the objects of a JSON Lines file, which may be gzip. Throws at the first bad line. */
export async function* readRecords(path: string): AsyncGenerator<JsonRecord> {
  try {
    const { bytes, encoding } = await openText(createReadStream(path), path, "utf-8");
    for await (const item of readJsonLines(bytes, path, encoding)) {
      if (item instanceof SduError) throw item;
      yield item;
    }
  } catch (error) {
    throw readError(path, error);
  }
}

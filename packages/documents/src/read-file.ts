import { createReadStream } from "node:fs";
import { SduError } from "@sdu/text";
import { readWhole } from "./bytes.js";
import { checkEncoding, decode } from "./decode.js";
import type { ReadOptions } from "./document.js";
import { open } from "./formats.js";
import { type JsonRecord, readJsonLines } from "./json-lines.js";
import { readError } from "./sources.js";

/** The whole text of a file that is no document, such as a dictionary. It may be gzip. */
export async function readText(
  path: string,
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<string> {
  const given = await checkEncoding(options.encoding);
  const file = createReadStream(path);
  try {
    const { bytes, encoding } = await open(file, path, given);
    return await decode(await readWhole(bytes, path, "a data file"), { name: path, encoding });
  } catch (error) {
    throw readError(path, error);
  } finally {
    file.destroy();
  }
}

/** Streams the objects of a JSON Lines file, which may be gzip. Throws at the first bad line. */
export async function* readRecords(path: string): AsyncGenerator<JsonRecord> {
  const file = createReadStream(path);
  try {
    const { bytes, encoding } = await open(file, path);
    for await (const items of readJsonLines(bytes, { name: path, encoding })) {
      for (const item of items) {
        if (item instanceof SduError) throw item;
        yield item;
      }
    }
  } catch (error) {
    throw readError(path, error);
  } finally {
    file.destroy();
  }
}

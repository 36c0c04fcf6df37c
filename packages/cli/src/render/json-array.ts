import { batches } from "@sdu/text";
import { printable } from "../printable.js";

/**
 * Streams a JSON array with one item on each line. `before` and `after` are the JSON around it, if
 * it is part of a larger value. Nothing is written until the items have begun or ended.
 */
export async function* jsonArray(
  items: AsyncIterable<unknown> | Iterable<unknown>,
  { before = "", after = "" } = {},
): AsyncGenerator<string> {
  let isFirst = true;
  for await (const batch of batches(items, { limit: 256 })) {
    // What printable spells out is a JSON escape too.
    const lines = batch.map((item) => printable(JSON.stringify(item)));
    yield `${isFirst ? `${before}[` : ","}\n${lines.join(",\n")}`;
    isFirst = false;
  }
  yield `${isFirst ? `${before}[` : "\n"}]${after}\n`;
}

import { batches } from "@sdu/text";
import { printableJson } from "../printable.js";

/** Streams a JSON array with one item on each line: the format of the shared tasks' files. */
export async function* jsonArray(
  items: AsyncIterable<unknown> | Iterable<unknown>,
): AsyncGenerator<string> {
  let opening = "[";
  for await (const batch of batches(items, { limit: 256 })) {
    yield `${opening}\n${batch.map((item) => printableJson(JSON.stringify(item))).join(",\n")}`;
    opening = ",";
  }
  yield opening === "[" ? "[]\n" : "\n]\n";
}

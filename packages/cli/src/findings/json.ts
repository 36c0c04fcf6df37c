import type { LocatedFinding } from "@sdu/acronyms";
import { printable } from "../printable.js";

/** The items of a JSON array, one on each line. Nothing in them can steer a terminal. */
export async function* jsonItems<T>(
  items: AsyncIterable<T>,
  options: { opening: string; closing: string; toJson: (item: T) => unknown },
): AsyncGenerator<string> {
  let isFirst = true;
  for await (const item of items) {
    // What printable spells out is a JSON escape too.
    yield `${isFirst ? options.opening : ","}\n${printable(JSON.stringify(options.toJson(item)))}`;
    isFirst = false;
  }
  yield `${isFirst ? options.opening : "\n"}${options.closing}\n`;
}

/** One array of findings. */
export function json(findings: AsyncIterable<LocatedFinding>): AsyncGenerator<string> {
  return jsonItems(findings, { opening: "[", closing: "]", toJson: (finding) => finding });
}

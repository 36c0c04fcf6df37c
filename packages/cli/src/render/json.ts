import { printableJson } from "../printable.js";
import type { Renderer, Result } from "./renderer.js";

/** A result with more mentions is written in pieces, since it may be more than a string can hold. */
const MOST_AT_ONCE = 2000;

const isLarge = ({ mentions }: Result): boolean => mentions.length > MOST_AT_ONCE;

/** One line for each document. */
export const jsonLines: Renderer = {
  result: (result) =>
    isLarge(result)
      ? piecesOf(result, { indent: 0, before: "", after: "\n" })
      : `${printableJson(JSON.stringify(result))}\n`,
};

/** One indented array, however many documents there are. */
export const json: Renderer = {
  result(result, index) {
    const before = `${index === 0 ? "[" : ","}\n`;
    return isLarge(result)
      ? piecesOf(result, { indent: 2, before: `${before}  `, after: "" })
      : before + printableJson(JSON.stringify([result], null, 2)).slice(2, -2);
  },
  end: (count) => (count === 0 ? "[]\n" : "\n]\n"),
};

/** What `JSON.stringify` gives for a result inside an array, one item of its lists at a time. */
function* piecesOf(
  result: Result,
  { indent, before, after }: { indent: number; before: string; after: string },
): Generator<string> {
  const line = (depth: number): string => (indent ? `\n${" ".repeat(indent * depth)}` : "");
  const show = (value: unknown, depth: number): string =>
    printableJson(JSON.stringify(value, null, indent)).replaceAll("\n", line(depth));
  const fields = Object.entries(result).filter(([, value]) => value !== undefined);
  for (const [field, [name, value]] of fields.entries()) {
    yield `${field === 0 ? `${before}{` : ","}${line(2)}"${name}":${indent ? " " : ""}`;
    if (Array.isArray(value) && value.length > 0) {
      for (const [at, item] of value.entries())
        yield (at === 0 ? "[" : ",") + line(3) + show(item, 3);
      yield `${line(2)}]`;
    } else yield show(value, 2);
  }
  yield `${line(1)}}${after}`;
}

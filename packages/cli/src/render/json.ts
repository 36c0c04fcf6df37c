import { printableJson } from "../printable.js";
import type { Renderer } from "./renderer.js";

/** One line for each document. */
export const jsonLines: Renderer = {
  result: (result) => `${printableJson(JSON.stringify(result))}\n`,
};

/** One indented array, however many documents there are. */
export const json: Renderer = {
  result: (result, index) =>
    `${index === 0 ? "[" : ","}\n${printableJson(JSON.stringify([result], null, 2)).slice(2, -2)}`,
  end: (count) => (count === 0 ? "[]\n" : "\n]\n"),
};

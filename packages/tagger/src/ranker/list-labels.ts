import { isRomanNumeral } from "@sdu/text";
import type { Token } from "./tokens.js";

const SERIES = ["a b c d e f", "A B C D E F", "I II III IV V VI"].map((labels) =>
  labels.split(" "),
);
const REACH = 80;

/** Whether what stands in a bracket at `index` numbers an item of a list: "steps include (i) …". */
export function isListLabel(form: string, tokens: readonly Token[], index: number): boolean {
  if (form === "a" || (form !== "iv" && form === form.toLowerCase() && isRomanNumeral(form)))
    return true;
  const series = SERIES.find((labels) => labels.includes(form));
  if (!series) return false;
  const neighbours = [series[series.indexOf(form) - 1], series[series.indexOf(form) + 1]];
  const near = tokens.slice(Math.max(0, index - REACH), index + REACH);
  return near.some(({ text }, at) => neighbours.includes(text) && near[at + 1]?.text === ")");
}

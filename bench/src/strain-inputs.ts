import { seededRandom } from "@sdu/text";
import { makeDocx, paragraph, run } from "../../packages/documents/testing/make-docx.js";
import { makePdf } from "../../packages/documents/testing/make-pdf.js";

/** Repeats `unit`, or joins what it gives for 0, 1, 2 and so on, up to `size` characters. */
function fill(size: number, unit: string | ((index: number) => string)): string {
  if (typeof unit === "string") return unit.repeat(Math.ceil(size / unit.length));
  let text = "";
  for (let index = 0; text.length < size; index++) text += unit(index);
  return text;
}

const PARAGRAPH =
  "We train a convolutional neural network (CNN) on a GPU. The CNN beats an SVM in most of our trials, and RL helps it further.\n\n";

function distinctAcronyms(size: number): string {
  const random = seededRandom(1);
  const letter = (): string => String.fromCharCode(65 + Math.floor(26 * random()));
  const form = (): string[] => Array.from({ length: 5 }, letter);
  return fill(size, () => {
    const defined = form();
    const long = defined.map((initial) => `${initial.toLowerCase()}ator`).join(" ");
    return `The ${long} (${defined.join("")}) feeds the ${form().join("")}.\n\n`;
  });
}

/** Makers of about `size` characters of each kind of text. A blank line parts paragraphs. */
export const TEXTS: Readonly<Record<string, (size: number) => string>> = {
  prose: (size) => fill(size, PARAGRAPH),
  "no-sentence-ends": (size) => fill(size, "the neural network (NN) and a GPU run on and on "),
  "unclosed-brackets": (size) => fill(size, "a neural network (NN [and "),
  "nested-brackets": (size) => `${fill(size * 0.8, "(an NN [")}x${fill(size * 0.2, "])")}`,
  "one-word": (size) => fill(size, "aB"),
  "distinct-acronyms": distinctAcronyms,
};

const LINES_A_PAGE = 50;

function toPdf(text: string): Buffer {
  const lines = text.split("\n").flatMap((line) => line.match(/.{1,80}(?: |$)|.{80}/g) ?? [""]);
  return makePdf(
    Array.from({ length: Math.ceil(lines.length / LINES_A_PAGE) }, (_, page) =>
      lines
        .slice(page * LINES_A_PAGE, (page + 1) * LINES_A_PAGE)
        .map((line, at) => ({ text: line, x: 50, y: 170 + 9 * at, size: 8 })),
    ),
  );
}

const paragraphs = (text: string): string[] => text.split("\n\n").filter(Boolean);
const each = (text: string, write: (part: string) => string): string =>
  paragraphs(text).map(write).join("\n");

/** Savers of a text, by extension. JSON Lines and CSV make a document of each paragraph. */
export const FORMATS: Readonly<Record<string, (text: string) => string | Uint8Array>> = {
  txt: (text) => text,
  jsonl: (text) => each(text, (part) => JSON.stringify({ text: part })),
  csv: (text) => `text\n${each(text, (part) => `"${part}"`)}`,
  md: (text) => text,
  html: (text) => `<!doctype html>${each(text, (part) => `<p>${part}</p>`)}`,
  tex: (text) => `\\documentclass{article}\\begin{document}\n${text}\\end{document}`,
  docx: (text) => makeDocx(each(text, (part) => paragraph(run(part)))),
  pdf: toPdf,
};

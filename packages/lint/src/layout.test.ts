import { expect, test } from "vitest";
import { Layout } from "./layout.js";

const BODY = "This sentence is ordinary prose, of which there is more.";
const at = (text) => ({ start: text.indexOf("QZX"), end: text.indexOf("QZX") + 3 });

test.each([
  ["heading", `The QZX story\n\n${BODY}`],
  ["heading", `${BODY}\n\nQZX, again.\n-----\n${BODY}`],
  ["abstract", `Abstract\r\n\r\n${BODY}\r\n\r\nSo is QZX.\r\n\r\nKeywords: none`],
  ["contents", `Contents\n1 Start\n2 The QZX in use\n\n${BODY}`],
  ["caption", `${BODY}\nFigure 2: the QZX at rest.`],
  ["references", `${BODY}\n\n7. References\n\n[1] On QZX, 2020.`],
  ["glossary", `${BODY}\n\nList of abbreviations\n\nQZX means little.`],
  ["notice", `TERMS AND CONDITIONS FOR USE\n\n${BODY} So is QZX.\n\nEND OF TERMS AND CONDITIONS`],
])("a plain text's lines tell its %s", (part, text) => {
  expect(new Layout({ text }).isIn(at(text), part)).toBe(true);
});

test.each([
  "The first line of this paragraph about QZX is wrapped at\nLondon, which has a capital.",
  "Contents\n\n1 Start\n\nThe QZX is what we begin with.",
  `References\n\n[1] A paper.\n\nAppendix\n\nThe QZX is back.`,
  `Abstract\n\n${BODY}\n\nThe QZX is in the body.`,
  `Abstract classes are ${BODY} So is QZX.`,
])("%j ends in the body's running prose", (text) => {
  const layout = new Layout({ text });
  expect([layout.isRunning(at(text)), layout.isIn(at(text), "abstract")]).toEqual([true, false]);
});

test("a region inside another does not end it", () => {
  const regions = [
    { kind: "table", start: 0, end: 50 },
    { kind: "table", start: 5, end: 10 },
  ];
  expect(new Layout({ text: BODY, regions }).isIn({ start: 20, end: 22 }, "table")).toBe(true);
});

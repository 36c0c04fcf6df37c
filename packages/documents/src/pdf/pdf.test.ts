import { expect, test } from "vitest";
import { makePdf } from "../../testing/make-pdf.js";
import { readOne } from "../../testing/read-one.js";

const read = (pages) => readOne("stdin", makePdf(pages));
const lines = (texts, x = 72, y = 200) => texts.map((text, at) => ({ text, x, y: y + 12 * at }));

const LEFT = lines([
  "We train a small and rather plain convo-",
  "lutional network on \ufb01ve sets of our own",
  "data, and compare it with a long short-",
]);
const RIGHT = lines(
  [
    "term memory (LSTM) that uses a CNN-",
    "based encoder of the usual size, and that",
    "is trained for the same number of steps.",
  ],
  320,
);

test.each([
  ["column by column", [...LEFT, ...RIGHT]],
  ["line by line", LEFT.flatMap((line, at) => [line, RIGHT[at]])],
  ["from the right", [...RIGHT, ...LEFT]],
])("two columns that are drawn %s read in order", async (_, body) => {
  const title = { text: "A title that spans both of the columns", x: 180, y: 170, size: 16 };
  const { text, parts } = await read([[title, ...body]]);
  expect(text).toBe(
    `${title.text}\n\nWe train a small and rather plain convolutional network on five sets of our own data, and compare it with a long short-term memory (LSTM) that uses a CNN-based encoder of the usual size, and that is trained for the same number of steps.`,
  );
  expect(parts).toEqual([`heading: ${title.text}`]);
});

test("a sentence runs on past a page's footer and the next one's header", async () => {
  const bodies = [["It is a neu-"], ["ral network", "(NN)."], ["The end."]];
  const pages = bodies.map((body, index) => [
    { text: `ACME report, part ${index + 1}`, x: 72, y: 40 },
    ...lines(body),
    { text: `${index + 1}`, x: 300, y: 750 },
  ]);
  const { text, at } = await read(pages);
  expect(text).toBe("It is a neural network (NN).\n\nThe end.");
  expect([at("It"), at("NN"), at("end")]).toEqual([{ page: 1 }, { page: 2 }, { page: 3 }]);
});

test("a table keeps its rows, and code is left out", async () => {
  const terms = lines(["API", "SLA"]);
  const meanings = lines(["application programming interface", "service level agreement"], 200);
  const code = { text: "export PATH", x: 72, y: 300, isCode: true };
  const { text } = await read([[terms[0], meanings[0], terms[1], meanings[1], code]]);
  expect(text).toBe("API\tapplication programming interface\nSLA\tservice level agreement");
  expect((await read([[code]])).text).toBe("export PATH");
});

test("headings open the abstract and the references", async () => {
  const page = [
    "Abstract",
    "We study it.",
    "1 Introduction",
    "It is.",
    "References",
    "[1] A book.",
  ];
  const { parts } = await read([page.map((text, at) => ({ text, x: 72, y: 200 + 30 * at }))]);
  expect(parts).toContain("abstract: We study it.");
  expect(parts).toContain("references: [1] A book.");
});

const KEY = `<${"ab".repeat(32)}>`;
const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >>`;

test.each([
  [makePdf([[]]), /a.pdf: this PDF has no text.*OCR/],
  [makePdf([LEFT], LOCK), /a.pdf: this PDF is encrypted/],
  [makePdf([LEFT]).subarray(0, 60), /a.pdf: this PDF is corrupt/],
])("names what is wrong with file %#", (file, cause) =>
  expect(readOne("a.pdf", file)).rejects.toThrow(cause),
);

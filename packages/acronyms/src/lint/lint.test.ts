import { readDocuments } from "@sdu/documents";
import { afterAll, describe, expect, test } from "vitest";
import { collect } from "../../../../testing/collect.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { load } from "../load.js";
import { readAllowLists } from "./allow-lists.js";

const acronyms = await load();
afterAll(() => acronyms.close());

const DEFINE = "We train a convolutional neural network (CNN) on photographs.";
const USE = "The CNN learns quickly.";
const SPELL = "Then the convolutional neural network is pruned.";
const MANUAL = "Download the file, and install it in a directory with this command. ".repeat(3);

const brief = (findings) => findings.map(({ rule, shortForm }) => `${rule} ${shortForm}`);
const found = async (input, options) => brief(await acronyms.lint(input, options));
const lintFile = async (name, contents) =>
  (
    await acronyms.lintAll(await collect(readDocuments(tempFolder({ [name]: contents })(name))))
  ).flat();

describe.each([
  ["never-defined", "QZX", "The QZX pipeline failed.", "QZX"],
  ["used-before-definition", "CNN", `${USE} ${USE} ${DEFINE}`, "CNN"],
  ["never-used", "CNN", DEFINE, "CNN"],
  ["defined-twice", "CNN", `${DEFINE} ${USE} ${DEFINE}`, "CNN"],
  [
    "conflicting-meanings",
    "RF",
    "A random forest (RF) sorts radio frequency (RF) data. RF is noisy.",
    "RF",
  ],
  ["spelled-out-again", "CNN", `${DEFINE} ${USE} ${SPELL}`, "convolutional neural network"],
])("%s", (rule, shortForm, text, words) => {
  test("fires once, at the words at fault", async () => {
    const findings = await acronyms.lint(text);
    expect(findings).toMatchObject([{ rule, shortForm, line: 1 }]);
    expect(text.slice(findings[0].start, findings[0].end)).toBe(words);
  });

  test("can be turned off", async () => {
    expect(await found(text, { disable: [rule] })).toEqual([]);
  });
});

test.each([
  ["a definition and a use", `${DEFINE} ${USE}`],
  ["a plural", `${DEFINE} Both CNNs learn.`],
  ["a possessive", `${DEFINE} The CNN’s weights are small.`],
  ["a compound", `${DEFINE} It is a CNN-based model.`],
  [
    "a use that a bracket explains",
    "We train a CNN (convolutional neural network) on photographs.",
  ],
  ["well-known acronyms", "Send the PDFs to the U.S. office over TCP/IP, as UTF-8 or HTML5."],
  ["stress", "It is VERY IMPORTANT that you MUST NOT stop. This is REQUIRED, and never OPTIONAL."],
  ["code", "Set $QZX and QZX_HOME, pass --ZRT, call VKT(x), and edit QWP.txt or /etc/JXL first."],
  ["placeholders", "Pass FILE or DIR to it, with a date as YYYY-MM-DD, and set the QZX variable."],
  ["SQL", "Use SELECT with GROUP BY, or else an INNER JOIN on a VARCHAR that is NULL."],
  ["units", "It needs 16 GB, or 2GiB at 3 GHz, and draws 5 kW at 40 dB."],
  ["names", "J.R. Smith ran NumPy on Windows XP and an Epson CX7400, built with GCC."],
  ["a notice", "Copyright 2020 by QZX and others. IT IS GIVEN AS IS, IN TORT OR QZT OTHERWISE."],
  ["a title", `Pruning a CNN for speed\n\n${DEFINE} ${USE}`],
  ["contents", `1 How the CNN is trained on it . . . . . . 3\n\n${DEFINE} ${USE}`],
  [
    "references",
    `${DEFINE} ${USE}\n\nReferences\n\n[1] A study of the QZX convolutional neural network, 2020.`,
  ],
  ["a glossary at the end", `${USE}\n\nGlossary\n\nCNN: convolutional neural network\n`],
  [
    "a glossary and a definition",
    `${DEFINE} ${USE}\n\nAbbreviations\n\nCNN: convolutional neural network\n`,
  ],
  ["a glossary by itself", "CNN: convolutional neural network\nRF: random forest\n"],
  [
    "a manual's programs and labels",
    `${MANUAL}Pack it with UPZ or the GRAMO engine, and fill the ZRT table.`,
  ],
  [
    "a manual's far sections",
    `${MANUAL}${DEFINE} ${USE}\n\n${MANUAL.repeat(30)}\n\nPruning\n\n${DEFINE}`,
  ],
  ["an option's letter", "The Weights (W) option reads the weights from a file."],
])("no finding for %s", async (_, text) => {
  expect(await found(text)).toEqual([]);
});

test.each([
  ["We use QZX.", "QZX"],
  ["Our new pipeline (QZX) failed.", "QZX"],
  ["These are cases where RL fails.", "RL"],
  ["We compare SVM and Random Forest classifiers.", "SVM"],
  ["Both ZRTs are late.", "ZRT"],
  ["Our RAG system retrieves passages for the language model.", "RAG"],
  [`${MANUAL}The QZX pipeline failed.`, "QZX"],
  [`${MANUAL}It also speaks OSPF.`, "OSPF"],
  [`${MANUAL}We pack it with UPZ, and the ZRT cache keeps it.`, "ZRT"],
])("%s never defines %s", async (text, shortForm) => {
  expect(await found(text)).toEqual([`never-defined ${shortForm}`]);
});

test("a manual is held to every rule", async () => {
  const text = `${MANUAL}${USE} ${DEFINE} ${DEFINE} ${MANUAL}${SPELL} A random forest (RF) votes.`;
  expect(await found(text)).toEqual([
    "used-before-definition CNN",
    "defined-twice CNN",
    "spelled-out-again CNN",
    "never-used RF",
  ]);
});

test("a paper's formulas do not make a manual of it", async () => {
  const paper = `${"Let $x$ be the least $y$ in $z$. ".repeat(60)}We use QZX.`;
  expect(brief(await lintFile("a.tex", paper))).toEqual(["never-defined QZX"]);
});

test("a long form counts in the plural, across a line break, and just after a use", async () => {
  const text = `${DEFINE} We like CNNs. Convolutional neural\r\nnetworks are small. ${SPELL}`;
  expect(await acronyms.lint(text)).toMatchObject([
    { message: expect.stringMatching(/^"Convolutional neural networks".*2 times/) },
  ]);
});

test("the likely expansion is suggested, and a dictionary's comes first", async () => {
  expect(await acronyms.lint("We use RL.")).toMatchObject([
    { suggestion: "reinforcement learning" },
  ]);
  const ours = await load({ dictionary: { shortForm: "RL", expansion: "release lead" } });
  expect((await ours.lint("We use RL."))[0].message).toContain('"release lead"');
  await ours.close();
});

describe.each([
  ["a.txt", (abstract, body) => `Abstract\n\n${abstract}\n\nIntroduction\n\n${body}`],
  ["run-in.txt", (abstract, body) => `Abstract—${abstract}\n\n${body}`],
  ["dense.txt", (abstract, body) => `A title\nABSTRACT\n${abstract}\n1 Introduction\n${body}`],
  ["a.md", (abstract, body) => `## Abstract\n\n${abstract}\n\n## Method\n\n${body}`],
  [
    "a.tex",
    (abstract, body) => `\\begin{abstract}${abstract}\\end{abstract}\n\\section{Method}\n${body}`,
  ],
])("the abstract of %s", (name, paper) => {
  test("and its body may each define a term", async () => {
    expect(await lintFile(name, paper(DEFINE, `${SPELL} ${DEFINE} ${USE}`))).toEqual([]);
  });

  test("gives the body no second chance", async () => {
    const findings = await lintFile(name, paper(DEFINE, `${DEFINE} ${USE} ${DEFINE}`));
    expect(brief(findings)).toEqual(["defined-twice CNN"]);
  });
});

test("markup's definitions are no repeats, and come in time wherever they stand", async () => {
  const abbr = '<abbr title="convolutional neural network">CNN</abbr>';
  expect(
    await lintFile("a.html", `<p>${USE}</p><p>One ${abbr} beats another ${abbr}.</p>`),
  ).toEqual([]);
  expect(await lintFile("b.html", `<p>One ${abbr} wins. ${DEFINE}</p>`)).toEqual([]);
});

test("a glossary's entry can be unused, or conflict", async () => {
  const table =
    "| Acronym | Meaning |\n|-|-|\n| CNN | cable news network |\n| RF | random forest |";
  const findings = await lintFile("a.md", `${DEFINE} ${USE}\n\n${table}`);
  expect(brief(findings)).toEqual(["conflicting-meanings CNN", "never-used RF"]);
});

test("a finding has its place in the source, and that of the definition", async () => {
  expect(await lintFile("a.md", `# Notes\n\nThe **CNN** is small.\n\n${DEFINE}`)).toMatchObject([
    {
      file: expect.stringMatching(/a\.md$/),
      line: 3,
      column: 7,
      definition: { line: 5, column: 42 },
    },
  ]);
});

test("well-known acronyms can be asked for too", async () => {
  expect(await found("Send the PDF.", { wellKnown: false })).toEqual(["never-defined PDF"]);
});

test("allow takes files and acronyms, and silences all but a conflict", async () => {
  const path = tempFolder({ "allow.txt": Buffer.from("\ufeffQZX\r\nRF\r\n", "utf16le") });
  const text = `The QZXs use RL. ${DEFINE} A random forest (RF) sorts radio frequency (RF) data.`;
  expect(
    await found(text, { allow: await readAllowLists([path("allow.txt"), "RL, CNN"]) }),
  ).toEqual(["conflicting-meanings RF"]);
});

test.each(["allow.txt", "ALLOW.TXT", "./ALLOW", "lists/QZX", ""])(
  "a missing %j is no acronym",
  async (name) => {
    await expect(readAllowLists([name])).rejects.toMatchObject({ code: "UNREADABLE_INPUT" });
  },
);

test("an unknown rule is refused, with the names of the rules", async () => {
  await expect(acronyms.lint("", { disable: ["nope"] })).rejects.toThrow(/"nope".*never-defined/);
});

test("what is allowed is never taken for a file", async () => {
  const text = "We count revolutions per minute (rpm).";
  expect(await found(text)).toEqual(["never-used rpm"]);
  expect(await found(text, { allow: ["rpm", "allow.txt"] })).toEqual([]);
  expect(await found(text, { allow: "rpm" })).toEqual([]);
});

test("lintAll gives each text its own findings", async () => {
  const findings = await acronyms.lintAll(["Fine.", DEFINE]);
  expect(findings.map(brief)).toEqual([[], ["never-used CNN"]]);
});

test("closing waits for a call at work", async () => {
  const own = await load();
  const [findings] = await Promise.all([own.lint(DEFINE), own.close()]);
  expect(brief(findings)).toEqual(["never-used CNN"]);
});

test("one rule or one list needs no array", async () => {
  expect(await found(DEFINE, { disable: "never-used" })).toEqual([]);
  expect(await readAllowLists("RL,QZX")).toEqual(["RL", "QZX"]);
});

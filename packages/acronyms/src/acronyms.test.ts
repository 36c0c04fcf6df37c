import { afterAll, expect, test } from "vitest";
import { load } from "./load.js";

const acronyms = await load();
afterAll(() => acronyms.close());

const meanings = async (text, from = acronyms) =>
  Object.fromEntries(
    (await from.analyze(text)).glossary.map(({ shortForm, expansion }) => [
      shortForm,
      expansion?.toLowerCase(),
    ]),
  );

test.each([
  [
    "We compare RF with gradient boosting and decision tree classifiers on tabular data.",
    { RF: "random forest" },
  ],
  [
    "The antenna array harvests RF energy from the wireless signals of a base station.",
    { RF: "radio frequency" },
  ],
  [
    "The PM told parliament on Tuesday that the UK would regulate AI, after a CEO said on TV that the election was at risk.",
    {
      PM: "prime minister",
      UK: "united kingdom",
      AI: "artificial intelligence",
      CEO: "chief executive officer",
      TV: "television",
    },
  ],
  [
    "Police matched the DNA found at the house, and seized a laptop with little RAM.",
    { DNA: "deoxyribonucleic acid", RAM: "random-access memory" },
  ],
  [
    "We propose DART, a new method for segmenting coral reefs in underwater video.",
    { DART: undefined },
  ],
  ["RESULTS\n\nHenry VIII did NOT sign Part IV.", {}],
  [
    "Our AI/ML pipeline trains neural network models on data.",
    { AI: "artificial intelligence", ML: "machine learning" },
  ],
])("%j", async (text, expected) => expect(await meanings(text)).toEqual(expected));

test("the glossary counts each meaning's mentions, plurals and possessives too", async () => {
  const { glossary } = await acronyms.analyze(
    "Heart rates (HRs) vary, and an HR's range is wide. The hazard ratio (HR) is low.",
  );
  expect(glossary).toMatchObject([
    { shortForm: "HR", expansion: "heart rate", count: 2 },
    { shortForm: "HR", expansion: "hazard ratio", count: 1 },
  ]);
});

test("a time of day does not share the meaning of the text's other PM", async () => {
  const { mentions } = await acronyms.analyze(
    "The PM told parliament that the cabinet would resign at 5:30 PM on Friday.",
  );
  expect(mentions.map(({ expansion }) => expansion)).toEqual(["prime minister", "post meridiem"]);
});

test("a dictionary defines any form, its glosses decide, and the text's own definition outranks it", async () => {
  const dictionary = [
    { shortForm: "wpm", expansion: "widgets per minute" },
    {
      shortForm: "PX",
      expansion: "Project X",
      description: "database migration to the new storage servers",
    },
    {
      shortForm: "PX",
      expansion: "People Experience",
      description: "hiring, interviews, salaries and employee benefits",
    },
  ];
  const own = await load({ dictionary });
  expect(
    await meanings(
      "Ask PX about the salary of the candidate we interviewed; she makes 9 wpm.",
      own,
    ),
  ).toEqual({ PX: "people experience", wpm: "widgets per minute" });
  expect(await meanings("PX moves the tables to another database server.", own)).toEqual({
    PX: "project x",
  });
  expect(await meanings("The post exchange (PX) is shut.", own)).toEqual({ PX: "post exchange" });
  await own.close();
});

test("bad arguments are named", async () => {
  await expect(acronyms.analyze(Buffer.from("x"))).rejects.toThrow(/not a string/);
  await expect(acronyms.analyze("x", { minConfidence: 2 })).rejects.toThrow(/from 0 to 1/);
  await expect(load({ dictionary: { PX: "x" } })).rejects.toThrow(/not a dictionary entry/);
});

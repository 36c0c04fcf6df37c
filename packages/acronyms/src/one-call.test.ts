import { expect, test } from "vitest";
import { analyze, lint } from "./one-call.js";

const TEXT = "We send QZX and WQV to a graph neural network (GNN).";
const dictionary = [{ shortForm: "QZX", expansion: "Quartz Exchange" }];

test("analyze takes the options of load and of the method", async () => {
  const { glossary } = await analyze(TEXT, { dictionary });
  expect(glossary[0]).toMatchObject({ shortForm: "QZX", expansion: "Quartz Exchange" });
  expect((await analyze(TEXT, { only: "definitions" })).glossary).toHaveLength(1);
});

test("lint does too", async () => {
  expect(await lint(TEXT, { dictionary, allow: ["WQV"], disable: ["never-used"] })).toMatchObject([
    { rule: "never-defined", shortForm: "QZX", suggestion: "Quartz Exchange" },
  ]);
});

import { cpSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { openFolderStore } from "@sdu/retrieval";
import { spanOf } from "@sdu/text";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { learn, load, readLearnedGlossary } from "../index.js";

const HANDBOOK = Object.entries({
  buying:
    "Before you order equipment, raise a purchase requisition (PR) in the finance portal. Your manager approves it.",
  migration:
    "Project Xylem (PX) moves our customer database to new storage servers, table by table, with nightly backups.",
  people:
    "The People Experience (PX) team looks after hiring, interviews, salaries and benefits for all employees.",
  factory: "The line is rated in widgets per minute (wpm).",
}).map(([id, text]) => ({ id, text }));

async function learned(documents) {
  const out = tempFolder()("index");
  await learn(documents, { out });
  return out;
}

async function mentionsOf(options, ...texts) {
  const acronyms = await load(options);
  const analyses = await acronyms.analyzeAll(texts);
  await acronyms.close();
  return analyses.flatMap(({ mentions }) => mentions);
}

const glossaryOf = async (out) =>
  (await readLearnedGlossary(out)).flatMap(({ shortForm, expansion, sources }) =>
    sources.map(() => `${shortForm} ${expansion}`),
  );
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const [DR, QA, TB] = ["disaster recovery (DR)", "quality assurance (QA)", "trial balance (TB)"].map(
  (definition) => `We talked about the ${definition} today.`,
);

describe("an index", () => {
  test("works from one example, tells two meanings apart, and cites its documents", async () => {
    const mentions = await mentionsOf(
      { index: await learned(HANDBOOK) },
      "The PR has 300 lines of code for the GPU.",
      "PX will take the database replicas offline on Saturday.",
      "Ask PX about your parental leave.",
      "She makes 9 wpm.",
      "What is PX?",
    );
    expect(mentions).toMatchObject([
      { expansion: "purchase requisition", evidence: { source: "buying" } },
      { expansion: "graphics processing unit" },
      { expansion: "Project Xylem", evidence: { source: "migration" } },
      { expansion: "People Experience", evidence: { source: "people" } },
      { expansion: "widgets per minute", evidence: { source: "factory" } },
      { text: "PX" },
    ]);
    expect(mentions[0].alternatives).not.toEqual([]);
    expect(mentions.at(-1).confidence ?? 0).toBeLessThan(mentions[3].confidence);
  });

  test("comes after the text's own definitions and the dictionary", async () => {
    const dictionary = [{ shortForm: "PR", expansion: "personal record" }];
    const mentions = await mentionsOf(
      { index: await learned(HANDBOOK), dictionary },
      "Raise a PR in the finance portal.",
      "Our public relations (PR) are good.",
    );
    expect(mentions.map(({ expansion }) => expansion)).toEqual([
      "personal record",
      "public relations",
    ]);
  });

  test("can stand alone, with no default index to load", async () => {
    const model = tempFolder()();
    const whole = fileURLToPath(new URL("../../../model-en/model", import.meta.url));
    cpSync(whole, model, { recursive: true, filter: (path) => !/(?:index|lists)$/.test(path) });
    const options = { model, index: await learned(HANDBOOK), defaultIndex: false };
    expect(await mentionsOf(options, "Raise a PR for the GPU.")).toMatchObject([
      { expansion: "purchase requisition" },
      { text: "GPU", status: "unknown" },
    ]);
  });

  test("gives the same answers when it is split in two", async () => {
    const halves = [await learned(HANDBOOK.slice(0, 2)), await learned(HANDBOOK.slice(2))];
    const note = "Ask PX about the PR for your salary.";
    expect(await mentionsOf({ index: halves }, note)).toEqual(
      await mentionsOf({ index: await learned(HANDBOOK) }, note),
    );
  });

  test("learns from a bare glossary and from markup, but makes no mention of a word or a letter", async () => {
    const marked = (id, short, long) => {
      const text = `${short} ${long}`;
      const [shortForm, longForm] = [
        spanOf(text, 0, short.length),
        spanOf(text, short.length + 1, text.length),
      ];
      return { id, text, definitions: [{ shortForm, longForm, confidence: 1 }] };
    };
    const index = await learned([
      { id: "terms", text: "CR: change request\nCR: conversion rate\nDR: disaster recovery\n" },
      marked("a", "Zorb", "the night shift"),
      marked("b", "map", "minimum advertised price"),
      marked("c", "K", "carrying capacity"),
    ]);
    const mentions = await mentionsOf(
      { index },
      "Submit a CR to modify the server.",
      "The CR rose by two percent.",
      "Zorb drew a map of room K.",
    );
    expect(mentions.map(({ expansion }) => expansion)).toEqual([
      "change request",
      "conversion rate",
      "the night shift",
    ]);
  });

  test("of an open literature needs a like context to outrank the default, and yields to house jargon", async () => {
    const letters = [..."BCDFGHJKLM"];
    const coinages = letters.flatMap((a) =>
      letters.flatMap((b) =>
        ["ostic", "amic"].map((end) => ({
          id: a + b + end,
          text: `We propose ${a}el${end} ${b}ar${end} Zoning (${a}${b}Z).`,
        })),
      ),
    );
    const coral = {
      id: "coral",
      text: "We measure coral nutrient needs (CNN) on reefs in warm oceans.",
    };
    const index = await learned([...coinages, coral]);
    const vision = "We train a deep CNN with residual layers to classify images.";
    const reefs = "Reef corals in the ocean absorb nutrients, and their CNN grows with heat.";
    const sourcesOf = async (options, ...texts) =>
      (await mentionsOf(options, ...texts)).map(({ evidence }) => evidence?.source);
    expect(await sourcesOf({ index }, vision)).toEqual([expect.stringMatching(/^arXiv:/)]);
    expect(await sourcesOf({ index, defaultIndex: false }, vision, reefs)).toEqual([
      undefined,
      "coral",
    ]);
    const house = await learned({ id: "house", text: "Send the credit note number (CNN)." });
    expect(await sourcesOf({ index: [index, house] }, reefs)).toEqual(["house"]);
  });

  test("of format 1 opens whole", async () => {
    const index = fileURLToPath(new URL("../../fixtures/learned-1", import.meta.url));
    expect(await readLearnedGlossary(index)).toEqual([
      { shortForm: "PR", expansion: "purchase requisition", sources: ["buying"] },
      { shortForm: "PX", expansion: "Project Xylem", sources: ["migration"] },
      { shortForm: "PX", expansion: "People Experience", sources: ["people"] },
      { shortForm: "wpm", expansion: "widgets per minute", sources: ["factory"] },
    ]);
    const notes = ["Ask PX about the PR for your salary.", "PX copies tables at 9 wpm."];
    const mentions = await mentionsOf({ index }, ...notes);
    expect(mentions.map(({ evidence }) => evidence.source)).toEqual([
      "people",
      "buying",
      "migration",
      "factory",
    ]);
    const out = tempFolder()();
    cpSync(index, out, { recursive: true });
    expect(await learn(HANDBOOK, { out })).toMatchObject({ added: 0, replaced: 0, unchanged: 4 });
  });

  test("from another encoder, or of another kind, is refused", async () => {
    const path = tempFolder();
    const create = (name, info) =>
      openFolderStore(path(name), { create: { dimensions: 96, info } });
    await create("other", { holds: "learned", encoder: "other" });
    await create("tickets", {});
    for (const [name, code] of [
      ["other", "ENCODER_MISMATCH"],
      ["tickets", "INVALID_INDEX"],
    ]) {
      await expect(load({ index: path(name) })).rejects.toMatchObject({ code });
      await expect(learn(HANDBOOK, { out: path(name) })).rejects.toMatchObject({ code });
    }
  });
});

describe("learning again", () => {
  test("adds, replaces and skips, however a file is named", async () => {
    const path = tempFolder({ "docs/a.txt": DR, "docs/b.txt": QA, "docs/c.txt": TB });
    const out = path("docs/index");
    expect(await learn([path("docs"), path("docs/a.txt")], { out })).toMatchObject({
      added: 3,
      examples: 3,
    });
    writeFileSync(path("docs/b.txt"), "Nothing is defined here.");
    writeFileSync(path("docs/c.txt"), "Our test bench (TB) is new.");
    writeFileSync(path("docs/d.txt"), QA);
    symlinkSync(path("docs"), path("link"));
    expect(await learn(`./${relative(".", path("link"))}`, { out })).toEqual({
      added: 1,
      replaced: 2,
      unchanged: 1,
      removed: 0,
      examples: 2,
      missing: [],
    });
    expect(await glossaryOf(out)).toEqual([
      "DR disaster recovery",
      "QA quality assurance",
      "TB test bench",
    ]);
  });

  test("keeps different documents that have one name", async () => {
    const path = tempFolder({
      "a.jsonl": lines({ id: 1, text: DR }, { id: 1, text: QA }),
      "b.jsonl": lines({ id: 1, text: TB }),
    });
    const out = path("index");
    const stream = (text) => ({ name: "stdin", bytes: Readable.from([Buffer.from(text)]) });
    for (const change of ["added", "unchanged"]) {
      const inputs = [
        path("a.jsonl"),
        path("b.jsonl"),
        stream(DR),
        stream(QA),
        { id: 1, text: TB },
      ];
      for (const input of inputs)
        expect(await learn(input, { out })).toMatchObject({
          [change]: input === inputs[0] ? 2 : 1,
          removed: 0,
        });
    }
    expect(await glossaryOf(out)).toHaveLength(6);
  });

  test.each([
    ["with ids", (text) => ({ id: text.slice(-12), text })],
    ["without ids", (text) => ({ text })],
  ])("drops the lines that left a file %s, unless a bad line may hide them", async (_, record) => {
    const path = tempFolder({ "a.jsonl": lines(...[DR, QA, TB].map(record)) });
    const relearn = async (contents) => {
      writeFileSync(path("a.jsonl"), contents);
      await learn(path("a.jsonl"), { out: path("index"), onError() {} });
      return (await glossaryOf(path("index"))).map((meaning) => meaning.slice(0, 2));
    };
    await learn(path("a.jsonl"), { out: path("index") });
    expect(await relearn(`{"te\n${lines(record(QA), record(TB))}`)).toEqual(["DR", "QA", "TB"]);
    expect(await relearn(`${lines(record(DR), record(QA))}{"te`)).toEqual(["DR", "QA", "TB"]);
    expect(await relearn(lines(record(TB)))).toEqual(["TB"]);
    expect(await relearn("\n")).toEqual([]);
  });

  test("knows its files in a copy of the project", async () => {
    const path = tempFolder({ "old/docs/a.txt": DR });
    await learn(path("old/docs"), { out: path("old/index") });
    cpSync(path("old"), path("new"), { recursive: true });
    writeFileSync(path("new/docs/a.txt"), QA);
    await learn(path("new/docs"), { out: path("new/index") });
    expect(await glossaryOf(path("new/index"))).toEqual(["QA quality assurance"]);
  });

  test("follows a moved file, and forgets a deleted one only when told to", async () => {
    const path = tempFolder({ "docs/a.txt": DR, "docs/b.txt": QA, "other/c.txt": TB });
    const out = path("index");
    await learn([path("docs"), path("other")], { out });
    renameSync(path("docs/a.txt"), path("docs/moved.txt"));
    rmSync(path("docs/b.txt"));
    rmSync(path("other"), { recursive: true });
    expect(await learn(path("docs"), { out })).toMatchObject({
      missing: [expect.stringMatching(/b\.txt$/)],
    });
    expect((await readLearnedGlossary(out))[0].sources).toEqual([path("docs/moved.txt")]);
    expect(await learn(path("docs"), { out, prune: true })).toMatchObject({
      removed: 1,
      missing: [],
    });
    expect(await glossaryOf(out)).toEqual(["DR disaster recovery", "TB trial balance"]);
    await learn(path("other"), { out, prune: true });
    expect(await glossaryOf(out)).toEqual(["DR disaster recovery"]);
    await expect(learn(path("other"), { out, prune: true })).rejects.toThrow(/no such file/);
  });
});

test("bad arguments are named, an abort stops it, and another program's files are left alone", async () => {
  const path = tempFolder({ "site/meta.json": '{"title": "Our site"}' });
  await expect(learn(HANDBOOK, { out: path("site") })).rejects.toMatchObject({
    code: "INVALID_INDEX",
  });
  expect(readFileSync(path("site/meta.json"), "utf8")).toBe('{"title": "Our site"}');
  await expect(learn([{ text: DR }], { out: path("index") })).rejects.toThrow(/no id/);
  await expect(learn(HANDBOOK, {})).rejects.toThrow(/Give the option out/);
  const controller = new AbortController();
  const options = {
    out: path("index"),
    signal: controller.signal,
    onDocument: () => controller.abort(),
  };
  await expect(learn(HANDBOOK, options)).rejects.toMatchObject({ name: "AbortError" });
});

test("the option out is asked for", async () => {
  await expect(learn(HANDBOOK)).rejects.toThrow(/Give the option out/);
});

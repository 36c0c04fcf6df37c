import { writeFileSync } from "node:fs";
import { parseDictionary } from "@sdu/disambiguator";
import { expect, test } from "vitest";
import { sdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { FORMATS } from "./formats.js";

const TEXT = "Transforming growth factor β (TGF-β) helps. RL trains a policy by reward on QZX.";
const lines = (...documents) => documents.map((item) => `${JSON.stringify(item)}\n`).join("");
const expand = async (format, input, ...flags) => {
  const { code, stdout, stderr } = await sdu(["expand", "--format", format, ...flags], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
};

test.each(Object.keys(FORMATS))("%s lets no control through to a terminal", async (format) => {
  const controls = "\x1b[2J\x9b2J\x07\x08\x7f\r";
  const input = lines({ id: controls, text: `${TEXT} ${controls}` }, { id: 2, text: "" });
  const dictionary = tempFolder({ "a.json": JSON.stringify({ QZX: `quartz ${controls}` }) });
  const output = await expand(
    format,
    input,
    "--include-text",
    "--dictionary",
    dictionary("a.json"),
  );
  expect(output).toMatch(/quartz \\u001b\[2J\\u009b2J/);
  expect(output).not.toMatch(/[^\P{Cc}\n]/u);
  if (format === "json") expect(JSON.parse(output)[0].text).toBe(`${TEXT} ${controls}`);
});

test("text is the bare text of one document, and names each of several", async () => {
  const spelled = TEXT.replace("RL", "Reinforcement learning (RL)");
  expect(await expand("text", `${TEXT}\r\n\tEnd`)).toBe(`${spelled}\r\n\tEnd`);
  const input = lines({ id: "a", text: TEXT }, { id: 2, text: "None.\n" }, { id: "c", text: TEXT });
  expect(await expand("text", input)).toBe(
    `==> a <==\n${spelled}\n\n==> 2 <==\nNone.\n\n==> c <==\n${spelled}\n`,
  );
});

test("csv has one header, and the rows of the glossary", async () => {
  const input = lines({ id: "=1+1", text: TEXT }, { id: "b", text: `${TEXT} RL again.` });
  const [header, ...rows] = (await expand("csv", input)).trimEnd().split("\n");
  expect(header).toBe("acronym,expansion,status,confidence,count,document,source,alternatives");
  const entries = JSON.parse(await expand("json", input)).flatMap(({ id, glossary }) =>
    glossary.map(({ shortForm, expansion, status, confidence, count }) =>
      [shortForm, expansion, status, confidence, count, id.replace("=", "'=")].join(),
    ),
  );
  expect(entries).toHaveLength(6);
  expect(rows.map((row) => row.split(",", 6).join())).toEqual(entries);
});

test("a corrected csv serves as a dictionary, though its documents repeat a meaning", async () => {
  const path = tempFolder()("glossary.csv");
  const csv = await expand("csv", lines({ text: TEXT }, { text: TEXT }, { text: TEXT }));
  expect(parseDictionary(csv)[1]).toEqual({
    shortForm: "RL",
    expansion: "reinforcement learning",
  });
  writeFileSync(path, csv.replace("QZX,", "QZX,Quartz Exchange"));
  expect(await expand("text", "We sell TGF-β on QZX.", "--dictionary", path)).toBe(
    "We sell transforming growth factor β (TGF-β) on Quartz Exchange (QZX).",
  );
});

test("no documents still give a whole file", async () => {
  const end = async (format) => (await FORMATS[format]()).end(0);
  expect(await end("csv")).toMatch(/^\ufeffacronym,.*\n$/);
  expect(await end("html")).toMatch(/^<!doctype html>.*No documents.*<\/html>\n$/s);
  expect(await end("text")).toBe("");
});

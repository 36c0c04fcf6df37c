import { expect, test } from "vitest";
import { readOne } from "../../testing/read-one.js";

async function read(header, rows, heading = "Notes") {
  const rule = header.replace(/[^|]+/g, "---");
  const { pairs, parts } = await readOne("a.md", `# ${heading}\n\n${header}\n${rule}\n${rows}`);
  return { pairs, kind: parts.at(-1).split(":")[0] };
}

test.each([
  ["Acronym|Meaning", "Na|sodium\nTBD|\nGPU|A chip that draws", ["Na=sodium"]],
  ["Term|Definition", "SLA|Service level agreement: a contract", ["SLA=Service level agreement"]],
  ["We say|We mean", "**ETL**|extract, transform, load", ["ETL=extract, transform, load"]],
  ["Name|Short", "Extensible Markup Language|XML", ["XML=Extensible Markup Language"]],
  ["Owner|Abbreviation|Stands for", "IT|PX|Project X", ["PX=Project X"]],
  ["DB|database\u00a0", "OS|operating system", ["DB=database", "OS=operating system"]],
])("%s is a glossary", async (header, rows, pairs) => {
  expect(await read(header, rows)).toEqual({ pairs, kind: "glossary" });
});

test.each([
  ["Option|Description", "PATH|Path to the file\nHOME|Where the user lives\nDEBUG|Debugging"],
  ["Acronym|Owner", "SLA|legal team\nETL|platform"],
  ["Model|Score", "CNN|91.2\nRNN|88.0"],
  ["Method|Does", "GET|Gets the entity\nPUT|Puts the user there"],
  ["Tool|Use", "SQL|Stores and queries all of our logs\nAWS|Hosting\nCI|Continuous integration"],
  ["Acronym|Count|Year", "CNN|many|2020\nRNN|few|2021"],
])("%s is an ordinary table", async (header, rows) => {
  expect(await read(header, rows)).toEqual({ pairs: [], kind: "table" });
});

test("under a glossary's heading, only the rows that spell a form out define it", async () => {
  const rows = "rpm|revolutions per minute\nShard|A part of a table\nGPU|A chip that draws";
  expect(await read("Term|Meaning", rows, "Glossary")).toEqual({
    pairs: ["rpm=revolutions per minute"],
    kind: "glossary",
  });
});

import { expect, test } from "vitest";
import { parseDictionary } from "./dictionary.js";

const ENTRIES = [
  { shortForm: "SLA", expansion: "service level agreement" },
  { shortForm: "ETL", expansion: "extract, transform, load" },
];

test.each([
  'acronym,expansion\nSLA,service level agreement\nETL,"extract, transform, load"\n',
  'SLA,service level agreement\rETL, "extract, transform, load"',
  "SLA\tservice\u00a0level agreement \r\n\r\nETL\textract, transform, load\r\n",
  "Our glossary, 2026;;\n;;\nOwner;MEANING;Short Form\nIT;service level agreement;SLA\nIT;extract, transform, load;ETL\nIT;;TBD\n",
  "sep=;\nTerm;Definition\nSLA;service level agreement\nETL;extract, transform, load",
  '{"SLA": "service level agreement", "ETL": ["extract, transform, load"]}',
  '{"SLA": {"expansion": "service level agreement"}, "ETL": [{"meaning": "extract, transform, load"}]}',
  "Term\tAcronym\nservice level agreement\tSLA\nextract, transform, load\tETL",
  "sep=|\r\nSLA|service level agreement\r\nETL|extract, transform, load",
  '# ours, as of May\n#,Acronym,Meaning\n1,SLA,service level agreement\n2,ETL,"extract, transform, load"',
  "In full;Acronym\nservice level agreement;SLA\nextract, transform, load;ETL",
  JSON.stringify(ENTRIES, null, 2),
  ENTRIES.map((entry) => JSON.stringify(entry)).join("\r\n"),
])("reads %j", (text) => expect(parseDictionary(text)).toEqual(ENTRIES));

test("a description is a third column", () => {
  const expected = [{ shortForm: "PX", expansion: "Project X", description: "the migration" }];
  expect(parseDictionary("PX,Project X,the migration")).toEqual(expected);
  expect(parseDictionary("Acronym,Name,Description\nPX,Project X,the migration")).toEqual(expected);
  expect(parseDictionary("notes,acronym,stands for\nthe migration,PX,Project X")).toEqual(expected);
});

test.each([
  ["", /holds no acronym/],
  ["SLA\nETL", /holds no acronym/],
  ["acronym,expansion\nETL,extract, transform, load", /d.csv:2: .*more cells than the header/],
  ["acronym,expansion,notes\n,a meaning,x", /d.csv:2: "a meaning" has no acronym/],
  ["acronym,status,count\nSLA,defined,1", /d.csv:1: no column is named as the meaning/],
  ['A,"open\nB,b', /not valid CSV/],
  ['{"A": ', /not valid JSON/],
  ['[{"name": "A"}]', /item 1: it has no "acronym"/],
])("names what is wrong with %j", (text, cause) =>
  expect(() => parseDictionary(text, "d.csv")).toThrow(cause),
);

test("an acronym that looks like the name of a column is still an acronym", () => {
  expect(
    parseDictionary('{"SF": ["slot filling"], "LF": ["line feed"], "TERM": "a", "LONG": "b"}'),
  ).toHaveLength(4);
  expect(parseDictionary("PX,Project X\nSF,long form\nZZ,Zed Zone")).toHaveLength(3);
});

test("an exported glossary comes back, without its unknowns and its guards against formulas", () => {
  const exported = [
    "acronym,expansion,status,confidence,count,source",
    "SLA,service level agreement,defined,0.99,3,a.md",
    "QZX,,unknown,,1,",
    `'+VE,"'=positive, or more",retrieved,0.8,1,'@b.md`,
    "TIS,'tis so,defined,1,1,a.md",
  ];
  expect(parseDictionary(exported.join("\r\n"))).toEqual([
    { shortForm: "SLA", expansion: "service level agreement" },
    { shortForm: "+VE", expansion: "=positive, or more" },
    { shortForm: "TIS", expansion: "'tis so" },
  ]);
});

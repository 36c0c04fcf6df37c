import { expect, test } from "vitest";
import { collect } from "../../../testing/collect.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { readDocuments } from "./read-documents.js";

async function read(files, name = "a.csv", options = {}) {
  const path = tempFolder(files);
  const errors = [];
  const onError = ({ message }) => errors.push(message.replace(`${path()}/`, ""));
  const documents = await collect(readDocuments([path(name)], { ...options, onError }));
  return { rows: documents.map(({ id, text }) => [id.replace(`${path()}/`, ""), text]), errors };
}

test.each([
  'id,text\n1,"a, b"\n2,é',
  "\ufeffID;Abstract\r\n1;a, b\r\n;\r\n\r\n2;é\r\n",
  "sep=;\nOur tickets, May, 2026\n\n Text ;id\na, b;1\n Text ;id\né;2",
  'Abstract\nid,abstract\n1,"a, b"\n2,é',
  Buffer.from("\ufeffid\ttext\r1\ta, b\r2\té\r", "utf16le"),
])("reads %j", async (contents) => {
  expect(await read({ "a.csv": contents })).toEqual({
    rows: [
      ["1", "a, b"],
      ["2", "é"],
    ],
    errors: [],
  });
});

test("a bad row is named, and the rows around it are read", async () => {
  const file = 'n,body\r\n1,"a\r\nb"\r\n2,c,d\r\n3,e\r\n4,"open';
  expect(await read({ "a.csv": file }, "a.csv", { field: "Body" })).toEqual({
    rows: [
      ["a.csv:2", "a\r\nb"],
      ["a.csv:5", "e"],
    ],
    errors: [/^a.csv:4: .*more cells/, /^a.csv:6: .*not valid CSV/].map((cause) =>
      expect.stringMatching(cause),
    ),
  });
});

test("a table with no text is one error if it is named, and none in a folder", async () => {
  const files = { "d/a.csv": "acronym,expansion\nA,b\nC,d", "d/b.txt": "x" };
  expect((await read(files, "d/a.csv")).errors).toEqual([expect.stringMatching(/column.*--field/)]);
  expect(await read(files, "d")).toEqual({ rows: [["d/b.txt", "x"]], errors: [] });
});

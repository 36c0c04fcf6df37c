import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { readOne } from "../testing/read-one.js";
import { readText } from "./read-file.js";

test.each([
  ["stdin", "<!-- c -->\n<!DOCTYPE html><p>a <b>b</b>", "a b"],
  ["stdin", "% c\n\\documentclass{x}\\begin{document}a\\end{document}", "a"],
  ["stdin", "<b>a</b> *b*", "<b>a</b> *b*"],
  ["A.MD.GZ", gzipSync("*a*"), "a"],
  ["a.txt", "<!DOCTYPE html>", "<!DOCTYPE html>"],
])("tells the format of %s: %j", async (name, contents, text) => {
  expect((await readOne(name, contents)).text).toBe(text);
});

test.each([
  ["a.txt", "{\\rtf1\\ansi x}", /RTF.*DOCX/],
  ["a.doc", "\xd0\xcf\x11\xe0\xa1\xb1", /Word 97.*DOCX/],
  ["a.XLSX", "PK\x03\x04", /Excel.*CSV/],
  ["stdin", "PK\x03\x04....mimetypeapplication/vnd.oasis.opendocument.text", /OpenDocument/],
  ["scan", "\xff\xd8\xff\xe0", /image.*OCR/],
])("says what %s is", (name, start, cause) =>
  expect(readOne(name, Buffer.from(start, "latin1"))).rejects.toThrow(cause),
);

test("gzip is unpacked only as far as its format's limit", async () => {
  const file = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(2 ** 20, "a"))));
  await expect(readOne("a.md.gz", file)).rejects.toMatchObject({
    code: "INPUT_TOO_LARGE",
    message: expect.stringMatching(/32 MB for Markdown/),
  });
});

test("plain text has a limit too, and a data file a higher one", async () => {
  const file = Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(2 ** 20, "a"))));
  await expect(readOne("a.txt", file)).rejects.toThrow(/64 MB for plain text/);
  expect((await readText(tempFolder({ "a.json": file })("a.json"))).length).toBe(65 * 2 ** 20);
});

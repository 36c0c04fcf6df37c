import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { makeDocx, paragraph, run } from "../../testing/make-docx.js";
import { readOne } from "../../testing/read-one.js";

const row = (...cells) =>
  `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr>`;

test("reads prose, notes and glossaries, and counts paragraphs as lines", async () => {
  const body = [
    paragraph(run("Plan"), "Heading1"),
    paragraph(run("CODE"), "Code"),
    paragraph(
      [
        run("A neu"),
        run("ral net", '<w:i/><w:sz w:val="20"/>'),
        '<w:r><w:footnoteReference w:id="1"/></w:r>',
        `<w:del>${run("GONE")}</w:del>`,
        run(" (NN) runs "),
        run("LS", '<w:rFonts w:ascii="Consolas"/>'),
        run(" on x"),
        "<m:oMath><m:r><m:t>AB</m:t></m:r></m:oMath>",
      ].join(""),
    ),
    `<w:tbl>${row("UN", "United Nations")}</w:tbl>`,
  ];
  const file = makeDocx(body.join(""), paragraph(run("A note.")));
  const { text, pairs, parts, at } = await readOne("stdin", file);
  expect(text).toBe("Plan\n\nA neural net (NN) runs … on x…\n\nUN\n\nUnited Nations\n\nA note.");
  expect(pairs).toEqual(["UN=United Nations"]);
  expect(parts).toEqual(["heading: Plan", "glossary: UN\n\nUnited Nations"]);
  expect([at("NN"), at("A note").line]).toEqual([{ line: 3, column: 15 }, 3]);
});

test("a document all in a typewriter font is not code", async () => {
  const file = makeDocx(paragraph(run("Typed.", '<w:rFonts w:ascii="Courier New"/>')));
  expect((await readOne("a.docx", file)).text).toBe("Typed.");
});

/** An archive whose directory says that its first part unpacks to a gigabyte. */
function inflated() {
  const file = Buffer.from(zipSync({ "word/document.xml": [Buffer.alloc(2 ** 21), { level: 0 }] }));
  file.writeUInt32LE(2 ** 30, file.indexOf("PK\x01\x02") + 24);
  return file;
}

test.each([
  [makeDocx(paragraph(run("x"))).subarray(0, 100), /a.docx: this DOCX is corrupt/],
  [Buffer.from("not a zip"), /corrupt/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), /encrypted/],
  [zipSync({ "xl/workbook.xml": Buffer.from("<a/>") }), /Excel/],
  [inflated(), /limit of 128 MB/],
  [makeDocx("<w:p>".repeat(600)), /nests more than 512/],
])("names what is wrong with file %#", (file, cause) =>
  expect(readOne("a.docx", file)).rejects.toThrow(cause),
);

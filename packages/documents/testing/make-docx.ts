import { zipSync } from "fflate";

const NAMESPACES =
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';

/** The XML of some text, with the XML of its `properties`. */
export function run(text: string, properties = ""): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped}</w:t></w:r>`;
}

/** The XML of a paragraph, from that of its runs. */
export function paragraph(runs: string, style?: string): string {
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}${runs}</w:p>`;
}

/** A Word document, from the XML of its body and of its one footnote, whose id is 1. */
export function makeDocx(body: string, footnote = ""): Uint8Array {
  const document = `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`;
  const notes = `<w:footnotes ${NAMESPACES}><w:footnote w:id="1">${footnote}</w:footnote></w:footnotes>`;
  return zipSync(
    { "word/document.xml": Buffer.from(document), "word/footnotes.xml": Buffer.from(notes) },
    { level: 1 },
  );
}

import { unzipSync, zipSync } from "fflate";
import { elementCounter, MAX_BYTES, MAX_DEPTH, tooDeep, tooLarge, unsupported } from "../core.js";
import { OMITTED } from "./prose.js";

const XML = "a DOCX's unpacked XML";
const XML_PART = /^(?:word\/(?:_rels\/)?|_rels\/)?[^/]*\.(?:xml|rels)$/;
/** Most of the elements that Word writes, none of which bears on the text. */
const LAYOUT =
  /<w:(?:sz|szCs|bCs|i|iCs|lang|noProof|color|shd|kern|spacing|ind|jc|keepNext|keepLines|top|left|bottom|right|tcW|vAlign|gridCol|cnfStyle|proofErr|bookmarkStart|bookmarkEnd|lastRenderedPageBreak)(?: [^<>]*)?\/>/g;
/** mammoth drops an equation without a trace, which would join its neighbours. */
const EQUATION = /<m:oMath[ >]/g;
const MARK = `<w:r><w:t>&#${OMITTED.codePointAt(0)};</w:t></w:r>`;

/** A Word archive with only the XML that bears on its text, checked against the limits. */
export function slimArchive(bytes: Buffer, name: string): Buffer {
  let size = 0;
  const folders = new Set<string>();
  const parts = unzipSync(bytes, {
    filter(part) {
      folders.add(part.name.split("/")[0]!);
      if (!XML_PART.test(part.name)) return false;
      size += part.originalSize;
      if (size > MAX_BYTES[XML]) throw tooLarge(name, XML);
      return true;
    },
  });
  if (folders.has("xl")) throw unsupported(name, "an Excel workbook", "Save it as CSV.");
  if (!folders.has("word")) throw unsupported(name, "a zip archive", "Unpack it first.");
  const count = elementCounter(name);
  for (const [path, part] of Object.entries(parts)) {
    // Latin-1 keeps each byte, whatever the encoding.
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length)
      .toString("latin1")
      .replace(LAYOUT, "")
      .replace(EQUATION, `${MARK}$&`);
    let depth = 0;
    for (const [tag] of xml.matchAll(/<[^<>!?][^<>]*>/g)) {
      if (tag[1] === "/") depth--;
      else count();
      if (tag[1] !== "/" && !tag.endsWith("/>") && ++depth > MAX_DEPTH) throw tooDeep(name);
    }
    parts[path] = Buffer.from(xml, "latin1");
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

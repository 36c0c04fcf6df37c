import { SduError } from "@sdu/text";
import { type Bytes, unpack } from "./bytes.js";
import { decoderOf, markedEncoding, notText } from "./decode.js";

export type Format =
  "plain text" | "Markdown" | "HTML" | "LaTeX" | "PDF" | "DOCX" | "CSV" | "JSON Lines";

/** The format of each extension that a folder gives. */
export const EXTENSIONS: ReadonlyMap<string, Format> = new Map([
  ["txt", "plain text"],
  ["text", "plain text"],
  ["md", "Markdown"],
  ["markdown", "Markdown"],
  ["mdx", "Markdown"],
  ["qmd", "Markdown"],
  ["rmd", "Markdown"],
  ["html", "HTML"],
  ["htm", "HTML"],
  ["xhtml", "HTML"],
  ["tex", "LaTeX"],
  ["ltx", "LaTeX"],
  ["latex", "LaTeX"],
  ["pdf", "PDF"],
  ["docx", "DOCX"],
  ["csv", "CSV"],
  ["tsv", "CSV"],
  ["jsonl", "JSON Lines"],
  ["ndjson", "JSON Lines"],
]);

/** A name's extension in lower case, looking past `.gz`. */
export function extensionOf(name: string): string {
  return /\.(\w+?)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? "";
}

const AS_DOCUMENT = "Save it as DOCX or PDF.";
const AS_TABLE = "Save it as CSV.";
const AS_PICTURE = "Run it through OCR first.";
const AS_ARCHIVE = "Unpack it first.";

/** Formats that are not read: a pattern for their first bytes, what they are, and the remedy. */
const FOREIGN: readonly (readonly [start: RegExp, what: string, remedy: string])[] = [
  [/^\{\\rtf/, "an RTF document", AS_DOCUMENT],
  [/^PK.*opendocument\.spreadsheet/s, "an OpenDocument spreadsheet", AS_TABLE],
  [/^PK.*mimetypeapplication\/vnd\.oasis/s, "an OpenDocument file", AS_DOCUMENT],
  [/^PK.*mimetypeapplication\/epub/s, "an EPUB book", "Unzip it, and name its folder."],
  [/^%!PS/, "PostScript", "Convert it to PDF."],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*)/, "an image", AS_PICTURE],
  [/^(?:BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf)/, "compressed, but not gzip", AS_ARCHIVE],
  [/^.{257}ustar[\0 ]/s, "a tar archive", AS_ARCHIVE],
];

/** Office's containers look alike at the start, so their extension tells what they hold. */
const OFFICE: ReadonlyMap<string, readonly [what: string, remedy: string]> = new Map([
  ["doc", ["a Word 97-2003 document", AS_DOCUMENT]],
  ["xls", ["an Excel workbook", AS_TABLE]],
  ["xlsx", ["an Excel workbook", AS_TABLE]],
  ["xlsm", ["an Excel workbook", AS_TABLE]],
  ["ods", ["an OpenDocument spreadsheet", AS_TABLE]],
  ["odt", ["an OpenDocument file", AS_DOCUMENT]],
  ["ppt", ["a PowerPoint presentation", "Save it as PDF."]],
  ["pptx", ["a PowerPoint presentation", "Save it as PDF."]],
  ["pages", ["a Pages document", AS_DOCUMENT]],
]);

/** The error for a file that is `what`, a format that is not read. */
export function unsupported(name: string, what: string, remedy: string): SduError {
  return new SduError("INVALID_INPUT", `${name}: this is ${what}, which sdu cannot read.`, {
    remedy,
  });
}

/** The format of a file that is not text. Throws if it is one that is not read. */
function binaryFormat(name: string, head: Buffer): "PDF" | "DOCX" | undefined {
  const start = head.toString("latin1", 0, 300);
  if (/^(?:\xef\xbb\xbf)?\s*%PDF-/.test(start)) return "PDF";
  const foreign = FOREIGN.find(([pattern]) => pattern.test(start));
  if (foreign) throw unsupported(name, foreign[1], foreign[2]);
  const isZip = start.startsWith("PK\x03\x04");
  if (!isZip && !start.startsWith("\xd0\xcf\x11\xe0")) return undefined;
  const office = OFFICE.get(extensionOf(name));
  if (office) throw unsupported(name, ...office);
  if (isZip) return "DOCX";
  const remedy = "Save it as DOCX without a password.";
  throw unsupported(name, "an encrypted Office file or one from Office 97-2003", remedy);
}

const HTML_START =
  /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype\s+html|html)[\s>]/i;
const LATEX_START = /^(?:[ \t]*(?:%.*)?\r?\n)*[ \t]*\\documentclass\b/;
const JSON_START = /^\s*\{\s*"/;

/** Goes by the extension, and by how the text starts where the extension says nothing. */
function textFormat(name: string, start: string): Format {
  const named = EXTENSIONS.get(extensionOf(name));
  if (named !== undefined && named !== "JSON Lines") return named;
  const isIndented = /^\s*(?:\[\s*\n\s*\{|\{\s*\n)\s*"/.test(start);
  if (isIndented || (!named && /^\s*\[\s*\{\s*"/.test(start))) {
    throw new SduError("INVALID_INPUT", `${name}: this is one JSON value, not JSON Lines.`, {
      remedy: "Put each document on a line of its own; for an array, jq -c '.[]' does that.",
    });
  }
  if (named || JSON_START.test(start)) return "JSON Lines";
  if (HTML_START.test(start)) return "HTML";
  return LATEX_START.test(start) ? "LaTeX" : "plain text";
}

/** An unpacked stream, with what its start tells. */
export interface Opened {
  readonly bytes: Bytes;
  /** That of its byte-order mark, or else the one given. */
  readonly encoding: string | undefined;
  /** Throws for JSON that is not JSON Lines, which is only a fault in a document. */
  format(): Format;
}

/** Unpacks a stream and looks at its start. Throws if it is in a format that is not read. */
export async function open(input: Bytes, name: string, given?: string): Promise<Opened> {
  const { head, bytes } = await unpack(input);
  const binary = binaryFormat(name, head);
  if (binary) return { bytes, encoding: undefined, format: () => binary };
  const encoding = (await markedEncoding(head)) ?? given;
  const start = (await decoderOf(encoding, false)).decode(head.subarray(0, 1024));
  const format = (): Format => {
    const found = textFormat(name, start);
    // These formats' own readers say what is damaged, and in JSON Lines it is only a line.
    const isReported = found === "PDF" || found === "DOCX" || JSON_START.test(start);
    if (start.includes("\0") && !isReported) throw notText(name, encoding, true);
    return found;
  };
  return { bytes, encoding, format };
}

import { type Range, type Region, reasonOf, SduError } from "@sdu/text";
import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import type { Extracted, ReadContext } from "../document.js";
import { unsupported } from "../formats.js";
import { MAX_BYTES, MAX_DEPTH, tooDeep, tooLarge } from "../limits.js";
import { finish } from "./finish.js";
import { Prose } from "./prose.js";

/** The part of mammoth's document model that is read. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly font?: string | null;
  readonly isBold?: boolean;
  readonly notes?: { resolve(reference: Element): { body: readonly Element[] } | null };
}

const XML = "a DOCX's unpacked XML";
const CODE_STYLE = /\b(?:code|verbatim|preformatted|macro|typewriter|keyboard)\b|Tok$/i;
const CODE_FONT = /courier|consolas|menlo|monaco|\bmono\b|lucida console|\bcode\b/i;
const CONTENTS_STYLE = /^(?:toc ?\d|table of figures)$/i;
const REGION_STYLES: readonly (readonly [Region["kind"], RegExp])[] = [
  ["abstract", /^abstract$/i],
  ["references", /bibliography|^references?$/i],
];

function checkDepth(xml: string, name: string): void {
  let depth = 0;
  for (const [tag] of xml.matchAll(/<[^<>!?][^<>]*>/g)) {
    if (tag[1] === "/") depth--;
    else if (!tag.endsWith("/>") && ++depth > MAX_DEPTH) throw tooDeep(name);
  }
}

/** The archive with only its XML, unpacked within the limits, which mammoth has none of. */
function unpackedXml(bytes: Buffer, name: string): Buffer {
  let size = 0;
  const folders = new Set<string>();
  const parts = unzipSync(bytes, {
    filter(part) {
      folders.add(part.name.split("/")[0]!);
      if (!/^(?:word\/(?:_rels\/)?|_rels\/)?[^/]*\.(?:xml|rels)$/.test(part.name)) return false;
      size += part.originalSize;
      if (size > MAX_BYTES[XML]) throw tooLarge(name, XML);
      return true;
    },
  });
  if (folders.has("xl")) throw unsupported(name, "an Excel workbook", "Save it as CSV.");
  if (!folders.has("word")) throw unsupported(name, "a zip archive", "Unpack it first.");
  for (const [path, part] of Object.entries(parts)) {
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1");
    checkDepth(xml, name);
    // mammoth drops an equation without a trace, which would join its neighbours.
    const marked = xml.replaceAll("<m:oMath>", "<w:r><w:t>&#8230;</w:t></w:r><m:oMath>");
    if (marked.length > xml.length) parts[path] = Buffer.from(marked, "latin1");
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

async function parse(bytes: Buffer, name: string): Promise<Element> {
  let root: Element | undefined;
  const transformDocument = (document: Element): Element => {
    root = document;
    return { ...document, children: [] };
  };
  try {
    await mammoth.convertToHtml({ buffer: unpackedXml(bytes, name) }, { transformDocument });
  } catch (cause) {
    if (cause instanceof SduError) throw cause;
    const reason = reasonOf(cause).split("\n")[0];
    throw new SduError("INVALID_INPUT", `${name}: this DOCX is corrupt (${reason}).`, {
      remedy: "Copy it again, or open it in Word and save it.",
      cause,
    });
  }
  return root!;
}

/** Whether most of the text is in a typewriter font, which then does not mark code. */
function isTypescript(root: Element): boolean {
  const balance = (element: Element, sign: number): number =>
    (element.children ?? []).reduce(
      (sum, child) => sum + balance(child, CODE_FONT.test(element.font ?? "") ? 1 : sign),
      sign * (element.value?.length ?? 0),
    );
  return balance(root, -1) > 0;
}

/** The prose of a Word document. Its paragraphs are its lines, and its notes follow its body. */
export async function readDocx(bytes: Buffer, { name }: ReadContext): Promise<Extracted> {
  const root = await parse(bytes, name);
  const fontsTell = !isTypescript(root);
  const prose = new Prose("units");
  const notes = new Map<readonly Element[], number>();
  let count = 0;
  /** The paragraph of a note's mark, while the note is written. */
  let noted: number | undefined;

  function visit(element: Element): void {
    const { type, children = [] } = element;
    const style = element.styleName ?? element.styleId ?? "";
    const place = noted ?? count;
    if (type === "text") prose.write(element.value!, place);
    else if (type === "tab") prose.separate("\t");
    else if (type === "break") prose.separate("\n");
    else if (type === "image") prose.separate(" ");
    else if (type === "paragraph") visitParagraph(element, style);
    else if (type === "noteReference") {
      const note = root.notes?.resolve(element);
      if (note && !notes.has(note.body)) notes.set(note.body, place);
    } else if (type === "table") {
      const rows: Range[][] = [];
      const range = prose.range(() => {
        for (const row of children)
          rows.push((row.children ?? []).map((cell) => prose.block(() => visit(cell))));
      });
      prose.tables.push({ ...range, rows });
    } else if (CODE_STYLE.test(style) || (fontsTell && CODE_FONT.test(element.font ?? ""))) {
      if (type === "run") prose.omit(place);
    } else children.forEach(visit);
  }

  function visitParagraph({ children = [] }: Element, style: string): void {
    if (children.length > 0) count++;
    if (CODE_STYLE.test(style) || CONTENTS_STYLE.test(style)) return;
    const range = prose.block(() => children.forEach(visit));
    const level = /^(?:heading ?(\d)|title|subtitle)$/i.exec(style);
    const kind = REGION_STYLES.find(([, pattern]) => pattern.test(style))?.[0];
    // Many authors make a heading by hand, as a short paragraph in bold.
    const isBold = children.every((run) => run.isBold || run.type === "bookmarkStart");
    const isShort = range.start < range.end && range.end - range.start < 80;
    const last = prose.regions.at(-1);
    if (level) prose.headings.push({ ...range, level: Number(level[1] ?? 1) });
    else if (kind && last?.kind === kind && last.end === range.start)
      prose.regions.splice(-1, 1, { ...last, end: range.end });
    else if (kind) prose.regions.push({ kind, ...range });
    else if (isBold && isShort && root.children!.length > 1 && body.has(children))
      prose.headings.push({ ...range, level: 9 });
  }

  const body = new Set(root.children?.map(({ children }) => children));
  visit(root);
  for (const [paragraphs, place] of notes) {
    noted = place;
    paragraphs.forEach(visit);
  }
  const { starts, places, ...marked } = finish(prose);
  return { ...marked, sourceMap: { starts, lines: places, columns: places.map(() => 1) } };
}

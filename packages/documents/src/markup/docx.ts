import { type Range, type Region, reasonOf, SduError } from "@sdu/text";
import mammoth from "mammoth";
import type { Extracted, ReadContext } from "../document.js";
import { slimArchive } from "./docx-archive.js";
import { finish } from "./finish.js";
import { isNoteMark, Prose } from "./prose.js";

/** The part of mammoth's document model that is read. */
interface Element {
  readonly type: string;
  readonly children?: readonly Element[];
  readonly value?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly font?: string | null;
  readonly isBold?: boolean;
  readonly verticalAlignment?: string;
  readonly notes?: { resolve(reference: Element): { body: readonly Element[] } | null };
}

const CODE_STYLE = /\b(?:code|verbatim|preformatted|macro|typewriter|keyboard)\b|Tok$/i;
const CODE_FONT = /courier|consolas|menlo|monaco|\bmono\b|lucida console|\bcode\b/i;
const CONTENTS_STYLE = /^(?:toc ?\d|table of figures)$/i;
const REGION_STYLES: readonly (readonly [Region["kind"], RegExp])[] = [
  ["abstract", /^abstract$/i],
  ["references", /bibliography|^references?$/i],
];

async function parse(bytes: Buffer, name: string): Promise<Element> {
  let root: Element | undefined;
  const transformDocument = (document: Element): Element => {
    root = document;
    return { ...document, children: [] };
  };
  try {
    await mammoth.convertToHtml({ buffer: slimArchive(bytes, name) }, { transformDocument });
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
    const isRaised = element.verticalAlignment === "superscript";
    if (isRaised && children.every(({ value = "" }) => isNoteMark(value))) return;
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
    const isBold = children.every((run) => run.isBold);
    const isShort = range.start < range.end && range.end - range.start < 80;
    const last = prose.regions.at(-1);
    if (level) prose.headings.push({ ...range, level: Number(level[1] ?? 1) });
    else if (kind && last?.kind === kind && last.end === range.start)
      prose.regions.splice(-1, 1, { ...last, end: range.end });
    else if (kind) prose.regions.push({ kind, ...range });
    else if (isBold && isShort && body.has(children)) prose.headings.push({ ...range, level: 9 });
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

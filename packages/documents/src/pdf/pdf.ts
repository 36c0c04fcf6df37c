import { setImmediate } from "node:timers/promises";
import { constants, createInflate } from "node:zlib";
import { reasonOf, SduError } from "@sdu/text";
import { getDocumentProxy } from "unpdf";
import { MAX_BYTES, tooLarge } from "../core.js";
import type { Extracted, ReadContext } from "../document.js";
import { finish } from "../markup/finish.js";
import { type Item, toFragments } from "./fragments.js";
import type { Page } from "./margins.js";
import { toProse } from "./paragraphs.js";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const STREAMS = "a PDF's unpacked streams";

/** Measures the deflated streams that are not images, since PDF.js unpacks without a limit. */
async function checkStreams(bytes: Buffer, name: string): Promise<void> {
  let size = 0;
  for (let at = bytes.indexOf("stream"); at >= 0; at = bytes.indexOf("stream", at)) {
    const start = at + (bytes[at + 6] === 13 ? "stream\r\n" : "stream\n").length;
    const end = bytes.indexOf("endstream", at);
    if (end < 0) return;
    const dictionary = bytes
      .toString("latin1", Math.max(0, at - 500), at)
      .split(" obj")
      .at(-1)!;
    at = end + "endstream".length;
    if (!dictionary.includes("/FlateDecode") || /\/Subtype\s*\/Image/.test(dictionary)) continue;
    const inflate = createInflate({ finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 1 << 16 });
    try {
      for await (const chunk of inflate.end(bytes.subarray(start, end))) {
        size += chunk.length;
        if (size > MAX_BYTES[STREAMS]) break;
      }
    } catch {
      // An encrypted or damaged stream is for PDF.js to judge.
    }
    if (size > MAX_BYTES[STREAMS]) throw tooLarge(name, STREAMS);
  }
}

async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const content = await page.getTextContent();
  const pieces = content.items.filter((item) => "str" in item);
  // Text at another angle than most of the page's is a watermark, a stamp or the label of an axis.
  const angleOf = ({ transform: [a, b] }: (typeof pieces)[number]): number =>
    (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360;
  const weightOf = (angle: number): number =>
    pieces.reduce((sum, piece) => sum + (angleOf(piece) === angle ? piece.str.length : 0), 0);
  const weights = [0, 90, 180, 270].map(weightOf);
  const rotation = 90 * weights.indexOf(Math.max(...weights));
  const viewport = page.getViewport({ scale: 1, rotation });
  const items = pieces
    .filter((piece) => angleOf(piece) === rotation)
    .map(({ str, transform: [, , c, d, x, y], width, fontName }): Item => {
      const [left, baseline] = viewport.convertToViewportPoint(x, y);
      const isMonospaced = content.styles[fontName]?.fontFamily === "monospace";
      return { text: str, isMonospaced, left, width, baseline, size: Math.hypot(c, d) || 1 };
    });
  page.cleanup();
  return { height: viewport.height, fragments: toFragments(items) };
}

async function readPages(bytes: Buffer, { name, signal }: ReadContext): Promise<Page[]> {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes over the array that it is given, and prints warnings unless told not to.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const pages: Page[] = [];
    while (pages.length < pdf.numPages) {
      // PDF.js never yields to the event loop by itself.
      await setImmediate();
      signal?.throwIfAborted();
      pages.push(await readPage(pdf, pages.length + 1));
    }
    return pages;
  } catch (cause) {
    const [problem, remedy] =
      (cause as Error).name === "PasswordException"
        ? ["this PDF is encrypted.", "Save a copy without a password."]
        : [`this PDF is corrupt (${reasonOf(cause)}).`, "Copy or download it again."];
    throw new SduError("INVALID_INPUT", `${name}: ${problem}`, { remedy, cause });
  } finally {
    await pdf?.destroy();
  }
}

/** The prose of a PDF, in reading order. */
export async function readPdf(bytes: Buffer, context: ReadContext): Promise<Extracted> {
  await checkStreams(bytes, context.name);
  const { starts, places, ...marked } = finish(toProse(await readPages(bytes, context)));
  if (!/\p{L}/u.test(marked.text)) {
    throw new SduError(
      "INVALID_INPUT",
      `${context.name}: this PDF has no text; it may be a scan.`,
      {
        remedy: "Run it through OCR first, with a tool such as ocrmypdf.",
      },
    );
  }
  return { ...marked, sourceMap: { starts, pages: places } };
}

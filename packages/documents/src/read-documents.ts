import { SduError } from "@sdu/text";
import { type Bytes, readWhole } from "./bytes.js";
import { checkEncoding, decode } from "./decode.js";
import type { Document, Extracted, ReadContext, ReadOptions } from "./document.js";
import { EXTENSIONS, extensionOf, type Format, open } from "./formats.js";
import { toDocument } from "./json-document.js";
import { readJsonLines } from "./json-lines.js";
import { type Input, listSources, readError, type Source } from "./sources.js";

type Reader = (bytes: Buffer, context: ReadContext) => Promise<Extracted>;

/** The formats whose file is one document. Each library loads when its format is first met. */
const READERS: Record<Exclude<Format, "CSV" | "JSON Lines">, () => Promise<Reader>> = {
  "plain text": async () => async (bytes, context) => ({ text: await decode(bytes, context) }),
  Markdown: async () => (await import("./markup/markdown.js")).readMarkdown,
  HTML: async () => (await import("./markup/html.js")).readHtml,
  LaTeX: async () => (await import("./latex/latex.js")).readLatex,
  PDF: async () => (await import("./pdf/pdf.js")).readPdf,
  DOCX: async () => (await import("./markup/docx.js")).readDocx,
};

/**
 * Streams the documents of files, folders and streams, in order: one for each line of JSON Lines or
 * row of CSV, and one for a file of any other format. Any of them may be gzip.
 */
export async function* readDocuments(
  inputs: Input | readonly Input[],
  options: ReadOptions = {},
): AsyncGenerator<Document> {
  for await (const batch of readDocumentBatches(inputs, options)) yield* batch;
}

/**
 * Like `readDocuments`, but faster for many small documents: each array holds those that one chunk
 * of input completed. It is never empty, and never waits for more input.
 */
export async function* readDocumentBatches(
  inputs: Input | readonly Input[],
  options: ReadOptions = {},
): AsyncGenerator<Document[]> {
  const { field, signal } = options;
  const encoding = await checkEncoding(options.encoding);
  const sources = (await Promise.all([inputs].flat().map(listSources))).flat();
  const sizes = sources.map((source) => (source instanceof SduError ? 0 : source.size));
  const total = sizes.every((size) => size !== undefined)
    ? sizes.reduce((a, b) => a + b, 0)
    : undefined;
  let done = 0;
  const onRead = (size: number): void => {
    done += size;
    options.onProgress?.(done, total);
  };
  const latexPaths = sources.flatMap((source) =>
    isFile(source) && EXTENSIONS.get(extensionOf(source.name)) === "LaTeX" ? source.name : [],
  );
  for (const source of sources) {
    const context = { encoding, field, signal, ...(isFile(source) && { latexPaths }) };
    const chunks =
      source instanceof SduError
        ? [[source]]
        : readSource(source, { ...context, name: source.name }, onRead);
    for await (const items of chunks) {
      signal?.throwIfAborted();
      let batch: Document[] = [];
      for (const item of items) {
        if (!(item instanceof SduError)) {
          batch.push(item);
          continue;
        }
        if (batch.length > 0) yield batch;
        batch = [];
        if (!options.onError) throw item;
        options.onError(item);
      }
      if (batch.length > 0) yield batch;
    }
  }
}

function isFile(source: Source | SduError): source is Source {
  return !(source instanceof SduError) && source.size !== undefined;
}

async function* readSource(
  source: Source,
  given: ReadContext,
  onRead: (size: number) => void,
): AsyncGenerator<(Document | SduError)[]> {
  const { name, signal } = given;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.open()) {
      signal?.throwIfAborted();
      onRead(chunk.length);
      yield chunk;
    }
  }
  const input = counted();
  try {
    const opened = await open(input, name, given.encoding);
    const context = { ...given, encoding: opened.encoding };
    yield* readFormat(opened.format(), opened.bytes, context, source.isFound ?? false);
  } catch (error) {
    yield [readError(name, error)];
  } finally {
    // Closes a file that was left unread. A stream may be waiting for input, so this is not awaited.
    input.return(undefined).catch(() => {});
  }
}

async function* readFormat(
  format: Format,
  bytes: Bytes,
  context: ReadContext,
  isFound: boolean,
): AsyncGenerator<(Document | SduError)[]> {
  const { name } = context;
  if (format === "JSON Lines") {
    for await (const items of readJsonLines(bytes, context))
      yield items.map((item) => (item instanceof SduError ? item : toDocument(item, context)));
  } else if (format === "CSV") {
    yield* (await import("./csv.js")).readCsv(bytes, context, isFound);
  } else {
    const whole = await readWhole(bytes, name, format);
    const read = await READERS[format]();
    yield [{ id: name, ...(await read(whole, context)), file: name }];
  }
}

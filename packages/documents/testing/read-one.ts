import { Readable } from "node:stream";
import { collect } from "../../../testing/collect.js";
import { type Document, locator, type Position, readDocuments } from "../src/index.js";

interface Read extends Document {
  /** Each definition as `short=long`. */
  readonly pairs: string[];
  /** Each region as `kind: text`. */
  readonly parts: string[];
  /** Where the first occurrence of some words came from. */
  at(words: string): Position;
}

/** The first document of a stream called `name`. Throws if a definition does not slice its text. */
export async function readOne(name: string, contents: string | Uint8Array): Promise<Read> {
  const bytes = Readable.from([Buffer.from(contents)]);
  const document = structuredClone((await collect(readDocuments([{ name, bytes }])))[0]!);
  const { text, definitions = [], regions = [] } = document;
  for (const span of definitions.flatMap(({ shortForm, longForm }) => [shortForm, longForm]))
    if (text.slice(span.start, span.end) !== span.text) throw new Error(`${span.text} is astray.`);
  return {
    ...document,
    pairs: definitions.map(({ shortForm, longForm }) => `${shortForm.text}=${longForm.text}`),
    parts: regions.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`),
    at(words) {
      if (!text.includes(words)) throw new Error(`"${words}" is not in ${JSON.stringify(text)}.`);
      return locator(document)(text.indexOf(words));
    },
  };
}

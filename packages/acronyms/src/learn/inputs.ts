import { createHash } from "node:crypto";
import { realpath, stat } from "node:fs/promises";
import { type Document, type Input, type ReadOptions, readDocuments } from "@sdu/documents";
import { type MarkedText, SduError } from "@sdu/text";

/** A document in memory. Its `id` is what answers cite, and a later one with that id replaces it. */
export interface LearnDocument extends MarkedText {
  readonly id: string | number;
}

/** A path, a named stream, or a document. */
export type LearnInput = Input | LearnDocument;

/** What holds a document, and replaces it as a whole: a file's real path, an id, or a stream's text. */
export type Origin = readonly [kind: "file" | "id" | "text", name: string];

/** What makes a document the same one in another run, and what shows that it has changed. */
export interface Identity {
  readonly origin: Origin;
  /** Tells the lines of one file apart. */
  readonly key: string;
  readonly version: string;
}

export interface InputOptions extends ReadOptions {
  /** Takes the real path of a file of which only a part could be read. */
  readonly onDamaged: (file: string) => void;
}

export type Identified = { readonly document: LearnDocument } & Identity;

function versionOf({ text, definitions, regions }: MarkedText): string {
  const markup = JSON.stringify([definitions ?? [], regions ?? []]);
  return createHash("sha256").update(markup).update(text).digest("base64url").slice(0, 16);
}

/** A document in memory, with its identity. */
export function identify(document: LearnDocument): Identified {
  if (typeof document?.text !== "string" || !["string", "number"].includes(typeof document.id)) {
    throw new SduError("INVALID_ARGUMENT", "An input is no path, and has no id or no text.", {
      remedy: "Give paths, or documents like {id, text}.",
    });
  }
  return { document, origin: ["id", String(document.id)], key: "", version: versionOf(document) };
}

/** Streams the documents of paths and streams, with their identities. */
export async function* readIdentified(
  inputs: readonly Input[],
  options: InputOptions,
): AsyncGenerator<Identified> {
  const paths = inputs.filter((input) => typeof input === "string");
  if (paths.some((path) => /^postgres(?:ql)?:\/\//i.test(path))) {
    throw new SduError("INVALID_ARGUMENT", "A database's URL is among the paths to learn from.", {
      remedy: "Give it as --out.",
    });
  }
  yield* readFiles(paths, options);
  const streams = inputs.filter((input) => typeof input !== "string");
  for await (const document of readDocuments(streams, options)) yield place(document, undefined);
}

async function* readFiles(
  paths: readonly string[],
  options: InputOptions,
): AsyncGenerator<Identified> {
  let file: { name?: string; real?: string } = {};
  let lastProblem = "";
  // An error starts with its file's name, and comes among that file's documents or just before them.
  const checkDamage = (): void => {
    if (file.real && lastProblem.startsWith(`${file.name}:`)) options.onDamaged(file.real);
  };
  const onError = (error: SduError): void => {
    if (!options.onError) throw error;
    options.onError(error);
    lastProblem = error.message;
    checkDamage();
  };
  for await (const document of readDocuments(paths, { ...options, onError })) {
    if (document.file !== file.name) {
      file = { name: document.file, real: await realFile(document.file!) };
      checkDamage();
    }
    yield place(document, file.real);
  }
}

/** `undefined` for a pipe, such as the shell's `<(…)`, whose path is another pipe's next time. */
async function realFile(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? realpath(path) : undefined;
}

function place(document: Document, realPath: string | undefined): Identified {
  const [id, name, version] = [String(document.id), document.file!, versionOf(document)];
  const isOwnId = id !== name && !id.startsWith(`${name}:`);
  return realPath
    ? { document, origin: ["file", realPath], key: isOwnId ? id : id.slice(name.length), version }
    : { document, origin: ["text", version], key: isOwnId ? id : "", version };
}

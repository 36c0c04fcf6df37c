import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { reasonOf, SduError } from "@sdu/text";
import type { Bytes } from "./bytes.js";
import { EXTENSIONS, extensionOf } from "./formats.js";

/** The path of a file or a folder, or a stream with a name to call it by. */
export type Input = string | { readonly name: string; readonly bytes: AsyncIterable<Uint8Array> };

/** One file or stream. */
export interface Source {
  readonly name: string;
  /** In bytes, where it is known. */
  readonly size?: number;
  /** Whether it was found in a folder, rather than asked for by name. */
  readonly isFound?: boolean;
  open(): Bytes;
}

/** Hidden files, the lock files of Word, and other people's packages. */
const SKIPPED = /^(?:\.|~\$|node_modules$|__MACOSX$)/;

const FAULTS: Readonly<Record<string, readonly [problem: string, remedy: string]>> = {
  ENOENT: ["no such file or folder.", "Check the path."],
  ENOTDIR: ["no such file or folder.", "Check the path."],
  EACCES: ["permission denied.", "Make it readable by this user."],
  Z_BUF_ERROR: ["the gzip data ends too soon.", "Copy or download the file again."],
  Z_DATA_ERROR: ["the gzip data is damaged.", "Copy or download the file again."],
};

/** Whatever reading `name` threw, as an error that names it and a remedy. */
export function readError(name: string, cause: unknown): SduError {
  if (cause instanceof SduError) return cause;
  const [problem, remedy] = FAULTS[(cause as NodeJS.ErrnoException).code ?? ""] ?? [
    `cannot be read (${reasonOf(cause)}).`,
    "Check that it is a readable file.",
  ];
  return new SduError("UNREADABLE_INPUT", `${name}: ${problem}`, { remedy, cause });
}

/** The files or the stream of an input, in the order of their names, or an error in place of one. */
export async function listSources(input: Input): Promise<(Source | SduError)[]> {
  if (typeof input !== "string") {
    if (typeof input?.name === "string" && input.bytes?.[Symbol.asyncIterator])
      return [{ name: input.name, open: () => input.bytes }];
    throw new SduError("INVALID_ARGUMENT", "An input is neither a path nor a named stream.", {
      remedy:
        "Give a string, or {name, bytes}; Readable.from([buffer]) makes a stream of a buffer.",
    });
  }
  const sources = await listPath(input);
  if (sources.length > 0) return sources;
  const remedy =
    "Name the files themselves, or save them as .txt, .md, .html, .tex, .pdf or .docx.";
  return [new SduError("INVALID_INPUT", `${input}: the folder holds no documents.`, { remedy })];
}

async function listPath(path: string, isFound = false): Promise<(Source | SduError)[]> {
  try {
    const stats = await stat(path);
    if (!stats.isDirectory()) {
      const size = stats.isFile() ? stats.size : undefined;
      return [
        {
          name: path,
          size,
          isFound,
          open: () => createReadStream(path, { highWaterMark: 1 << 17 }),
        },
      ];
    }
    // A link to a folder is not followed, since it can lead in a circle.
    const names = (await readdir(path, { withFileTypes: true }))
      .filter(({ name }) => !SKIPPED.test(name))
      .filter((entry) => entry.isDirectory() || EXTENSIONS.has(extensionOf(entry.name)))
      .map(({ name }) => name)
      .sort();
    return (await Promise.all(names.map((name) => listPath(join(path, name), true)))).flat();
  } catch (error) {
    return [readError(path, error)];
  }
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { saveWhole } from "@sdu/runtime";
import { reasonOf, SduError } from "@sdu/text";
import { unzipSync } from "fflate";
import { DATA_SETS, type DataFile } from "./data-files.js";
import { fileError } from "./file-error.js";
import { type ClientOptions, PoliteClient } from "./polite-client.js";

export interface FetchOptions extends ClientOptions {
  /** Any of `sciai`, `sciad`, `sciad-dedupe`, `auxai` and `auxad`. Default: all. */
  readonly sets?: readonly string[];
  /** A mirror. Default: https://raw.githubusercontent.com. */
  readonly baseUrl?: string;
  /** Told of each file that is in place, and of whether a checksum or only its format vouches for it. */
  readonly onFile?: (file: {
    path: string;
    downloaded: boolean;
    checked: "checksum" | "format";
  }) => void;
  /** Takes the error of a file, after which the others are still fetched. Default: throw it. */
  readonly onError?: (error: SduError) => void;
}

/**
 * Downloads the data of the shared tasks and of the paper into a folder. A file is saved only once
 * it is whole and checked, and one that is already there is checked but never replaced.
 */
export async function fetchData(folder: string, options: FetchOptions = {}): Promise<void> {
  const { baseUrl = "https://raw.githubusercontent.com" } = options;
  const files = (options.sets?.length ? options.sets : Object.keys(DATA_SETS)).flatMap((set) => {
    if (Object.hasOwn(DATA_SETS, set)) return DATA_SETS[set]!;
    throw new SduError("INVALID_ARGUMENT", `"${set}" is not a data set.`, {
      remedy: `Choose from ${Object.keys(DATA_SETS).join(", ")}.`,
    });
  });
  const client = new PoliteClient({
    ...options,
    delay: options.delay ?? 0,
    timeout: options.timeout ?? 600,
  });
  try {
    for (const file of files) {
      const path = join(folder, file.path);
      const downloaded = !existsSync(path);
      try {
        const { name, bytes } = downloaded
          ? await download(client, baseUrl, file)
          : { name: path, bytes: await readFile(path) };
        check(
          file,
          bytes,
          name,
          downloaded ? "Try again, or use another mirror." : "Move it away, and fetch again.",
        );
        if (downloaded) await saveWhole([bytes], path);
        options.onFile?.({ path, downloaded, checked: file.sha256 ? "checksum" : "format" });
      } catch (cause) {
        const error = fileError(path, cause);
        if (!(error instanceof SduError) || !options.onError) throw error;
        options.onError(error);
      }
    }
  } finally {
    await client.close();
  }
}

async function download(
  client: PoliteClient,
  baseUrl: string,
  file: DataFile,
): Promise<{ name: string; bytes: Uint8Array }> {
  const failures: string[] = [];
  for (const source of file.sources) {
    const { url, status, body } = await client.download(`${baseUrl.replace(/\/+$/, "")}/${source}`);
    if (status === 200)
      return { name: url, bytes: source.endsWith(".zip") ? unzipJson(body, url) : body };
    failures.push(`${url} answered HTTP ${status}.`);
  }
  throw new SduError("NETWORK", failures[0]!, {
    remedy: `Find the file by hand, and save it as ${file.path}.`,
  });
}

function unzipJson(zip: Uint8Array, url: string): Uint8Array {
  try {
    const isData = ({ name }: { name: string }): boolean =>
      name.endsWith(".json") && !name.startsWith("__MACOSX/");
    const files = Object.values(unzipSync(zip, { filter: isData }));
    if (files.length !== 1) throw new Error(`it holds ${files.length} JSON files`);
    return files[0]!;
  } catch (cause) {
    throw new SduError(
      "INVALID_INPUT",
      `${url} is not a zip of one JSON file (${reasonOf(cause)}).`,
      { remedy: "Unpack it by hand.", cause },
    );
  }
}

function check({ sha256, parse }: DataFile, bytes: Uint8Array, name: string, remedy: string): void {
  if (sha256 && createHash("sha256").update(bytes).digest("hex") !== sha256) {
    throw new SduError("INVALID_INPUT", `${name} does not have the expected checksum.`, { remedy });
  }
  parse(new TextDecoder().decode(bytes), name);
}

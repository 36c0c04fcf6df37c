import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { reasonOf, SduError } from "@sdu/text";
import { saveWhole } from "./save-whole.js";

export interface HubOptions {
  /** A branch, a tag or a commit. Default: `main`. */
  readonly revision?: string;
  /** Default: `HF_ENDPOINT`, or else https://huggingface.co. */
  readonly hubUrl?: string;
  /** Default: `sdu` in `XDG_CACHE_HOME`, or else in `~/.cache`. */
  readonly cacheDir?: string;
  readonly signal?: AbortSignal;
}

const MODEL_ID = /^\w[\w.-]*\/\w[\w.-]*$/;
/** Lists the files that the hub was asked for and does not have, so that it is not asked again. */
const ABSENT = ".absent.json";

/** Where sdu keeps what it downloads and what it builds for itself. */
export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sdu");
}

/** Whether a name has the form of a Hugging Face id: `owner/name`. */
function isModelId(name: string): boolean {
  return MODEL_ID.test(name);
}

/**
 * Downloads those of `files` that a Hugging Face model has, and returns the folder that holds them.
 * The first file must exist. Once they are cached, the network is not used.
 */
export async function downloadModel(
  id: string,
  files: readonly string[],
  options: HubOptions = {},
): Promise<string> {
  if (!isModelId(id)) {
    throw new SduError("MODEL_NOT_FOUND", `"${id}" is neither a folder nor a Hugging Face id.`, {
      remedy: "Check the path, or write the id as owner/name.",
    });
  }
  const revision = encodeURIComponent(options.revision ?? "main");
  const folder = join(options.cacheDir ?? cacheFolder(), "hub", id, `@${revision}`);
  const absent: string[] = await readFile(join(folder, ABSENT), "utf8")
    .then(JSON.parse)
    .catch(() => []);
  const wanted = files.filter((file) => !absent.includes(file) && !existsSync(join(folder, file)));
  if (wanted.length === 0) return folder;

  const hub = (options.hubUrl ?? (process.env.HF_ENDPOINT || "https://huggingface.co")).replace(
    /\/+$/,
    "",
  );
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: 60_000, bodyTimeout: 60_000 });
  const token = process.env.HF_TOKEN;
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  try {
    for (const file of wanted) {
      const url = `${hub}/${id}/resolve/${revision}/${file}`;
      const response = await fetch(url, { dispatcher, headers, signal: options.signal });
      if (response.ok) await saveWhole(response.body ?? [], join(folder, file));
      else if (response.status === 404 && file !== files[0]) absent.push(file);
      else throw refusal(id, file, response.status);
    }
    await writeFile(join(folder, ABSENT), JSON.stringify(absent));
    return folder;
  } catch (error) {
    if (error instanceof SduError || options.signal?.aborted) throw error;
    const reason = reasonOf((error as Error).cause ?? error);
    throw new SduError(
      "NETWORK",
      `${id}: the download from ${new URL(hub).host} failed (${reason}).`,
      {
        remedy: "Check the connection, HTTPS_PROXY and HF_ENDPOINT, or give a model folder.",
        cause: error,
      },
    );
  } finally {
    await dispatcher.destroy();
  }
}

function refusal(id: string, file: string, status: number): SduError {
  const problem = `${id}: the hub answered HTTP ${status} for ${file}.`;
  return [401, 403, 404].includes(status)
    ? new SduError("MODEL_NOT_FOUND", problem, {
        remedy: "Check the id, or the path if it is a folder; a private model needs HF_TOKEN.",
      })
    : new SduError("NETWORK", problem, { remedy: "Try again later, or give a model folder." });
}

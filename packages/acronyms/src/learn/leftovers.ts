import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type ReadOptions, readDocuments } from "@sdu/documents";
import type { Unmet } from "./ledger.js";

interface Run extends Pick<ReadOptions, "field" | "encoding"> {
  /** The files and folders that it was given. */
  readonly paths: readonly string[];
  /** The real paths of files of which it could read only a part. */
  readonly damaged: ReadonlySet<string>;
  readonly prune?: boolean;
}

/**
 * Decides on the documents that a run did not meet. Those that left their file, or moved with it,
 * are `stale`. A deleted file under one of the run's paths is `missing`, unless it is pruned.
 */
export async function sortLeftovers(
  unmet: Iterable<Unmet>,
  run: Run,
): Promise<{ stale: string[]; missing: string[] }> {
  const roots = new Set(await Promise.all(run.paths.map(realPathOf)));
  const [isCovered, isGone, isEmpty] = [
    cached((file) => isUnder(file, roots)),
    cached(isDeleted),
    cached((file) => holdsNothing(file, run)),
  ];
  const [stale, missing] = [[] as string[], new Set<string>()];
  for (const { name, origin, wasOriginRead, wasTextMet } of unmet) {
    const [kind, file] = origin;
    if (wasOriginRead) {
      // The line that could not be read may be this one.
      if (kind !== "text" && (wasTextMet || !run.damaged.has(file))) stale.push(name);
    } else if (kind === "file" && (wasTextMet || isCovered(file))) {
      if (!(await isGone(file))) {
        if (isCovered(file) && (await isEmpty(file))) stale.push(name);
      } else if (wasTextMet || run.prune) stale.push(name);
      else missing.add(file);
    }
  }
  return { stale, missing: [...missing] };
}

/** Whether a path is deleted, and some of the documents were learned from it or from under it. */
export async function isDeletedOrigin(path: string, documents: Iterable<Unmet>): Promise<boolean> {
  if (!(await isDeleted(path))) return false;
  const roots = new Set([await realPathOf(path)]);
  for (const { origin } of documents)
    if (origin[0] === "file" && isUnder(origin[1], roots)) return true;
  return false;
}

function cached<Value>(compute: (file: string) => Value): (file: string) => Value {
  const values = new Map<string, Value>();
  return (file) => values.get(file) ?? values.set(file, compute(file)).get(file)!;
}

function isUnder(path: string, roots: ReadonlySet<string>): boolean {
  return roots.has(path) || (dirname(path) !== path && isUnder(dirname(path), roots));
}

/** The real path of a file, or the one that it had before it was deleted. */
async function realPathOf(path: string): Promise<string> {
  const whole = resolve(path);
  return realpath(whole).catch(async () =>
    dirname(whole) === whole ? whole : join(await realPathOf(dirname(whole)), basename(whole)),
  );
}

/** A file that is only out of reach, as behind a permission, is not deleted. */
function isDeleted(path: string): Promise<boolean> {
  return stat(path).then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => code === "ENOENT" || code === "ENOTDIR",
  );
}

/** Tells an emptied file from one that is bad, or that the walk of a folder passes over. */
async function holdsNothing(file: string, { field, encoding }: Run): Promise<boolean> {
  const documents = readDocuments([file], { field, encoding });
  const first = await documents.next().catch(() => undefined);
  await documents.return(undefined);
  return first?.done ?? false;
}

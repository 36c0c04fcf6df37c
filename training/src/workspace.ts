import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Where a recipe reads its data and keeps its finished steps, and the seed of all its choices. */
export interface Workspace {
  readonly data: string;
  readonly work: string;
  readonly seed: number;
}

/**
 * The path of a file or folder of the workspace, which `make` writes unless an earlier run did.
 * It gets its name only once it is whole, so a run that is killed resumes at the step it was in.
 */
export async function step(
  { work }: Workspace,
  name: string,
  make: (path: string) => Promise<void>,
): Promise<string> {
  const path = join(work, name);
  if (existsSync(path)) return path;
  await mkdir(dirname(path), { recursive: true });
  console.error(`Making ${name}`);
  const started = performance.now();
  await make(`${path}.partial`);
  await rename(`${path}.partial`, path);
  console.error(`Made ${name} in ${Math.round((performance.now() - started) / 1000)} s`);
  return path;
}

/** A {@link step} whose result is a value, kept as JSON. */
export async function jsonStep<T>(
  workspace: Workspace,
  name: string,
  make: () => Promise<T>,
): Promise<T> {
  const path = await step(workspace, name, async (to) =>
    writeFile(to, JSON.stringify(await make())),
  );
  return JSON.parse(await readFile(path, "utf8")) as T;
}

/** Writes a folder's `meta.json`. */
export function writeMeta(folder: string, meta: object): Promise<void> {
  return writeFile(join(folder, "meta.json"), `${JSON.stringify(meta, null, 2)}\n`);
}

import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { SduError } from "@sdu/text";
import { MAX_BYTES, readText } from "../core.js";
import type { ReadContext } from "../document.js";
import { type Declarations, findDeclarations } from "./declarations.js";
import { isMain, type Node, parseLatex } from "./parse.js";

/** The declarations of each file that a main file brings in, by absolute path. */
type Project = ReadonlyMap<string, Declarations>;

interface Survey {
  /** What the files of a main file's project declare together, by the path of each. */
  readonly byPath: ReadonlyMap<string, Declarations>;
  /** What the files that belong to no main file declare together. */
  readonly loose: Declarations;
}

const surveys = new WeakMap<readonly string[], Promise<Survey>>();

/** A file's nodes, or none if it cannot be read: that is reported if it is itself an input. */
async function parseFile(path: string, encoding: string | undefined): Promise<Node[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_BYTES.LaTeX) return [];
  try {
    return parseLatex(await readText(path, { encoding }), path);
  } catch (error) {
    if (error instanceof SduError) return [];
    throw error;
  }
}

async function follow(path: string, own: Declarations, encoding?: string): Promise<Project> {
  const project = new Map([[resolve(path), own]]);
  // A Map's iterator reaches what is added to it meanwhile.
  for (const [parent, { inputs }] of project) {
    const names = inputs.map((input) => (input.endsWith(".tex") ? input : `${input}.tex`));
    // A path starts from the main file's folder, which for a subfile is not its own.
    for (const file of [path, parent].flatMap((from) =>
      names.map((name) => resolve(dirname(from), name)),
    )) {
      if (!project.has(file)) project.set(file, findDeclarations(await parseFile(file, encoding)));
    }
  }
  return project;
}

/** Where two declare one name, the later wins. */
function merge(all: readonly Declarations[]): Declarations {
  return {
    entries: new Map(all.flatMap(({ entries }) => [...entries])),
    macros: new Map(all.flatMap(({ macros }) => [...macros])),
    inputs: [],
  };
}

async function survey(paths: readonly string[], encoding: string | undefined): Promise<Survey> {
  const byPath = new Map<string, Declarations>();
  const parts = new Map<string, Declarations>();
  for (const path of paths) {
    const nodes = await parseFile(path, encoding);
    if (!isMain(nodes)) {
      parts.set(resolve(path), findDeclarations(nodes));
      continue;
    }
    const project = await follow(path, findDeclarations(nodes), encoding);
    const shared = merge([...project.values()]);
    for (const file of project.keys()) byPath.set(file, shared);
  }
  const loose = [...parts].filter(([path]) => !byPath.has(path)).map(([, found]) => found);
  return { byPath, loose: merge(loose) };
}

/**
 * A file's `own` declarations, with those of the files that it brings in. A part, such as a chapter,
 * also gets those of the main file that brings it in, if that is among the inputs, and otherwise
 * those of the other parts among them.
 */
export async function withProject(
  nodes: readonly Node[],
  own: Declarations,
  { name, latexPaths = [], encoding }: ReadContext,
): Promise<Declarations> {
  // A stream has no folder to look in.
  if (latexPaths.length === 0) return own;
  const all = [...(await follow(name, own, encoding)).values()].reverse();
  if (isMain(nodes) || latexPaths.length === 1) return merge(all);
  if (!surveys.has(latexPaths)) surveys.set(latexPaths, survey(latexPaths, encoding));
  const { byPath, loose } = await surveys.get(latexPaths)!;
  return merge([byPath.get(resolve(name)) ?? loose, ...all]);
}

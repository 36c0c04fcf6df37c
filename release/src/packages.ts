import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The top folder of the repository. */
export const ROOT: string = join(import.meta.dirname, "../..");

type Ranges = Readonly<Record<string, string>>;

/** The fields of a `package.json` that the checks read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly packageManager?: string;
  readonly exports?: Readonly<Record<string, string | { import: { types: string } }>>;
  readonly files?: readonly string[];
  readonly dependencies?: Ranges;
  readonly peerDependencies?: Ranges;
  readonly devDependencies?: Ranges;
}

/** A package that is published. */
export interface Package extends Manifest {
  readonly folder: string;
}

/** Reads the `package.json` of a folder. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Everything in `packages/`. */
export function readPackages(root: string = ROOT): Package[] {
  return readdirSync(join(root, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(root, "packages", name))
    .map((folder) => ({ ...readManifest(folder), folder }));
}

/** The named packages, and those of ours that npm would install with them: no optional peers. */
export function withDependencies(names: readonly string[]): Package[] {
  const packages = new Map(readPackages().map((found) => [found.name, found]));
  const needed = new Set(names);
  for (const name of needed) {
    const found = packages.get(name);
    if (!found) throw new Error(`${name} is none of ${[...packages.keys()].join(", ")}.`);
    for (const dependency of Object.keys(found.dependencies ?? {})) {
      if (packages.has(dependency)) needed.add(dependency);
    }
  }
  return [...needed].map((name) => packages.get(name)!);
}

/** What a program can import from a package, and the file of each one's types. */
export function entryPoints({
  name,
  folder,
  exports = {},
}: Package): { specifier: string; types: string }[] {
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === "string"
      ? []
      : { specifier: name + subpath.slice(1), types: join(folder, target.import.types) },
  );
}

import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Import, readImports } from "./imports.js";
import { type Package, readPackages } from "./packages.js";

const RUNTIME_ONLY = ["onnxruntime-node", "@huggingface/tokenizers"];

const names = (ranges: object = {}): string[] => Object.keys(ranges);
const packageOf = (specifier: string): string => /^(@[^/]+\/)?[^/]*/.exec(specifier)![0];
const isTest = ({ file }: Import): boolean => file.endsWith(".test.ts");

/** The row of each package in the table of docs/architecture.md. */
function readRows(root: string): Map<string, number> {
  const page = readFileSync(join(root, "docs/architecture.md"), "utf8");
  const table = /^## Packages$(.*?)(^## |$(?![\s\S]))/ms.exec(page)?.[1] ?? "";
  const firstCells = [...table.matchAll(/^\|([^|]*)\|/gm)].map(([, cell]) => cell!);
  return new Map(
    firstCells.flatMap((cell, row) =>
      (cell.match(/@sdu\/[\w-]+/g) ?? []).map((name) => [name, row]),
    ),
  );
}

function importFault(
  { file, specifier, isType }: Import,
  owner: Package,
  rows: ReadonlyMap<string, number>,
): string | undefined {
  if (isBuiltin(specifier)) return undefined;
  if (specifier.startsWith(".")) {
    const isInside = resolve(dirname(file), specifier).startsWith(owner.folder + sep);
    return isInside ? undefined : "which is outside the package";
  }
  const name = packageOf(specifier);
  if (name.startsWith("@sdu/") && !(rows.get(name)! < rows.get(owner.name)!)) {
    return "which is not above it in docs/architecture.md";
  }
  if (RUNTIME_ONLY.includes(name) && owner.name !== "@sdu/runtime") {
    return "which only @sdu/runtime may import";
  }
  const { dependencies, peerDependencies, devDependencies } = owner;
  const declared = { ...dependencies, ...peerDependencies, ...(isType ? devDependencies : {}) };
  return name in declared ? undefined : "which is not among its dependencies";
}

function unusedDependencies(
  owner: Package,
  imports: readonly Import[],
  packages: readonly Package[],
): string[] {
  const imported = (some: readonly Import[]): string[] =>
    some.map(({ specifier }) => packageOf(specifier));
  const inSource = imported(imports.filter((found) => !isTest(found)));
  // A package may install the optional peers of another of ours, as the command does for PostgreSQL.
  const peers = packages
    .filter((other) => other !== owner)
    .flatMap((other) => names(other.peerDependencies));
  const anywhere = [...imported(imports), ...names(owner.peerDependencies), ...peers];
  return [
    ...names(owner.dependencies).filter((name) => ![...inSource, ...peers].includes(name)),
    ...names(owner.peerDependencies).filter((name) => !inSource.includes(name)),
    ...names(owner.devDependencies).filter(
      (name) => !anywhere.includes(name.replace(/^@types\//, "")),
    ),
  ];
}

/** Each way in which the packages' imports, their `package.json`s and the architecture disagree. */
export function importFaults(root: string): string[] {
  const rows = readRows(root);
  const packages = readPackages(root);
  return packages.flatMap((owner) => {
    if (!rows.has(owner.name)) return `${owner.name} has no row in docs/architecture.md`;
    const imports = readImports(owner.folder);
    return [
      ...imports.flatMap((found) => {
        const fault = isTest(found) ? undefined : importFault(found, owner, rows);
        return fault ? `${relative(root, found.file)} imports ${found.specifier}, ${fault}` : [];
      }),
      ...unusedDependencies(owner, imports, packages).map(
        (name) => `${owner.name} depends on ${name}, but does not use it`,
      ),
    ];
  });
}

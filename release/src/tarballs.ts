import { join } from "node:path";
import { command } from "./command.js";
import { type Package, ROOT, readManifest } from "./packages.js";

/** Where `pack` puts a package. */
export function tarballOf({ name, version }: Package, folder: string): string {
  return join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
}

/** Packs built packages as they would be published. Only pnpm turns `workspace:` into versions. */
export async function pack(packages: readonly Package[], folder: string): Promise<void> {
  const pnpm = readManifest(ROOT).packageManager!;
  const filters = packages.flatMap(({ name }) => ["--filter", name]);
  await command(["npx", "-y", pnpm, ...filters, "pack", "--pack-destination", folder], {
    cwd: ROOT,
  });
}

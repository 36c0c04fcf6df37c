import { join } from "node:path";
import { command } from "./command.js";
import { ROOT } from "./packages.js";

const BIN = join(ROOT, "packages/cli/dist/bin.js");

/** What the built command prints for `--help`, by its words: `sdu`, `sdu data`, `sdu data fetch`. */
export async function readHelp(words: readonly string[] = []): Promise<Map<string, string>> {
  const help = await command([process.execPath, BIN, ...words, "--help"]);
  const pages = new Map([[["sdu", ...words].join(" "), help]]);
  const list = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1] ?? "";
  for (const [, name] of list.matchAll(/^ {2}(?!help )([\w-]+)/gm)) {
    for (const page of await readHelp([...words, name!])) pages.set(...page);
  }
  return pages;
}

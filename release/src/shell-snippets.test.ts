import { beforeAll, expect, test } from "vitest";
import { readSnippets } from "../../testing/snippets.js";
import { readHelp } from "./help.js";
import { ROOT, readManifest } from "./packages.js";

// Most shell snippets need the reader's files, a network or hours, so they are checked, not run.

let help: Map<string, string>;
beforeAll(async () => {
  help = await readHelp();
});

function unknownNames(code) {
  const script = code.replaceAll("\\\n", " ");
  const scripts = [...script.matchAll(/\bnpm run (?:-\S+ )*([\w:-]+)/g)].map(([, name]) => name);
  const unknown = scripts.filter((name) => !(name in readManifest(ROOT).scripts));
  for (const [, line] of script.matchAll(/(?:^|[|&(] ?|npx )sdu ([^|&#)\n]*)/gm)) {
    const words = line.trim().split(/\s+/);
    let name = "sdu";
    while (help.has(`${name} ${words[0]}`)) name += ` ${words.shift()}`;
    if (help.get(name).includes("\nCommands:") && /^\w/.test(words[0] ?? ""))
      unknown.push(words[0]);
    const flags = (text) => text.match(/(?<![\w-])--[\w-]+/g) ?? [];
    unknown.push(...flags(line).filter((flag) => !flags(help.get(name)).includes(flag)));
  }
  return unknown;
}

test.for(readSnippets("sh"))("$page: the commands and flags at line $line exist", ({ code }) => {
  expect(unknownNames(code)).toEqual([]);
});

test("a script, command or flag that does not exist is found", () => {
  const code = "npm run fly\nsdu data swim\ncat a | sdu expand --out b \\\n  --form csv\n";
  expect(unknownNames(code)).toEqual(["fly", "swim", "--form"]);
});

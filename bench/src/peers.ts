import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Pair } from "@sdu/eval";
import type { Definition } from "@sdu/text";
import { runMeasured } from "./process-cost.js";

export const PEERS = ["pyab3p", "abbreviation-extractor", "abbreviations"] as const;

/** The command that runs another tool on a JSON Lines file, in a Python into which uv has installed it. */
export function peerCommand(name: (typeof PEERS)[number]): string[] {
  const script = fileURLToPath(new URL("../peers.py", import.meta.url));
  execFileSync("uv", ["sync", "--quiet", "--script", script]);
  const python = execFileSync("uv", ["python", "find", "--script", script], { encoding: "utf8" });
  return [python.trim(), script, name];
}

export function writeTexts(path: string, texts: readonly string[]): Promise<void> {
  return writeFile(
    path,
    texts.map((text, id) => `${JSON.stringify({ id, text })}\n`),
  );
}

/** The pairs that a command finds in each text. It takes a JSON Lines file last, and prints `definitions`. */
export async function findPairs(
  command: readonly string[],
  texts: readonly string[],
  folder: string,
): Promise<Pair[][]> {
  const [input, output] = [join(folder, "texts.jsonl"), join(folder, "pairs.jsonl")];
  await writeTexts(input, texts);
  await runMeasured([...command, input], output);
  const lines = (await readFile(output, "utf8")).trimEnd().split("\n");
  return lines.map((line) =>
    (JSON.parse(line).definitions as Definition[]).map(({ shortForm, longForm }) => ({
      shortForm: shortForm.text,
      longForm: longForm.text,
    })),
  );
}

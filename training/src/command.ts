import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { SduError } from "@sdu/text";
import type { Workspace } from "./workspace.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The flags that every recipe, benchmark and table takes, for `parseArgs`. */
export const WORKSPACE_FLAGS = {
  data: { type: "string", default: "data" },
  work: { type: "string", default: resolve(ROOT, ".work") },
  seed: { type: "string", default: "1" },
} as const;

/** The workspace that those flags name. Each seed has its own folder, so their steps never mix. */
export function workspaceOf(flags: { data: string; work: string; seed: string }): Workspace {
  const seed = Number(flags.seed);
  if (Number.isInteger(seed))
    return { data: resolve(flags.data), work: resolve(flags.work, `seed-${seed}`), seed };
  throw new SduError("INVALID_ARGUMENT", `The seed is "${flags.seed}".`, {
    remedy: "Give a whole number.",
  });
}

/** The `model` folder of a model package in this checkout. */
export function packageFolder(name: string): string {
  return resolve(ROOT, "packages", name, "model");
}

/** Runs a script. Bad usage or input ends it with one line and exit code 2. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isUsage = (error as NodeJS.ErrnoException).code?.startsWith?.("ERR_PARSE_ARGS");
    if (!(error instanceof SduError) && !isUsage) throw error;
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../packages/cli/dist/bin.js", import.meta.url));

interface Options {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Starts the built `sdu` command. */
export function startSdu(
  args: string[],
  { cwd, env }: Options = {},
): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, ...env } });
}

/** Runs the built `sdu` command to its end. */
export async function sdu(
  args: string[],
  options: Options & { input?: string | Uint8Array } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const child = startSdu(args, options);
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}

import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs a program to its end, and returns its stdout. If it fails, the error holds all it printed. */
export async function command(
  [program, ...args]: readonly [string, ...string[]],
  options: { readonly cwd?: string; readonly env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    const failure = error as Error & { stdout?: string };
    failure.message += failure.stdout ?? "";
    throw failure;
  }
}

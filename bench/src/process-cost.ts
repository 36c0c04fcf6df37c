import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The built `sdu` command. */
export const SDU: readonly string[] = [
  process.execPath,
  fileURLToPath(new URL("../../packages/cli/dist/bin.js", import.meta.url)),
];

export interface Cost {
  /** By the clock, from the start of the process to its end. */
  readonly seconds: number;
  /** Its peak resident set so far, in MB, at even intervals. */
  readonly peaks: readonly number[];
}

const SAMPLE_MS = 50;

/** Runs a command with its stdout in a file, and says what it cost. Memory is read from Linux's /proc. */
export async function runMeasured(
  [program, ...args]: readonly string[],
  out: string,
): Promise<Cost> {
  // Extra certificates add 100 ms to the start of any Node process, which would flatter a ratio to it.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const file = openSync(out, "w");
  const started = performance.now();
  const child = spawn(program!, args, { env, stdio: ["ignore", file, "ignore"] });
  closeSync(file);
  const peaks: number[] = [];
  const timer = setInterval(() => {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
    if (peak) peaks.push((Number(peak[1]) * 1024) / 1e6);
  }, SAMPLE_MS);
  const [code] = await once(child, "exit").finally(() => clearInterval(timer));
  if (code !== 0) throw new Error(`${[program, ...args].join(" ")} ended with ${code}.`);
  return { seconds: (performance.now() - started) / 1000, peaks };
}

/** The median run of each command. They take turns, so that a busy spell of the machine hits all alike. */
export async function medianCosts(
  commands: readonly (readonly string[])[],
  runs: number,
  out: string,
): Promise<Cost[]> {
  const costs = commands.map((): Cost[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, command] of commands.entries())
      costs[at]!.push(await runMeasured(command, out));
  }
  return costs.map((own) => own.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)]!);
}

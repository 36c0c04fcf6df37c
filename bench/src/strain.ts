// Checks that the time and memory of the built `sdu expand` grow in line with its input.
// Options: --size (characters at 1x), and --format and --text (repeatable) to run only some cases.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SDU } from "./process-cost.js";
import { printTable } from "./report.js";
import { scratchFolder } from "./scratch.js";
import { FORMATS, TEXTS } from "./strain-inputs.js";

const SCALE = 10;
/** Linear growth gives at most `SCALE`, and quadratic growth nears its square. */
const MOST_GROWTH = 1.5 * SCALE;
const TIMEOUT_MS = 300_000;
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

interface Cost {
  /** CPU time, which other work on the machine disturbs less than it does the clock. */
  readonly seconds: number;
  readonly megabytes: number;
}

/** What a whole run on a file costs, or why it failed. */
function measure(path: string): Cost | string {
  const [node, bin] = SDU;
  const { status, signal, output } = spawnSync(
    node!,
    ["--import", REPORTER, bin!, "expand", "--format", "jsonl", path],
    { stdio: ["ignore", "ignore", "pipe", "pipe"], encoding: "utf8", timeout: TIMEOUT_MS },
  );
  if (status !== 0) return signal ?? output[2]!.trim().split("\n")[0]!;
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3]!);
  return {
    seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}

function pick<T>(all: Readonly<Record<string, T>>, names = Object.keys(all)): [string, T][] {
  const unknown = names.find((name) => !Object.hasOwn(all, name));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(all).join(", ")}.`);
  return names.map((name) => [name, all[name]!]);
}

const { values } = parseArgs({
  options: {
    size: { type: "string", default: "100000" },
    format: { type: "string", multiple: true },
    text: { type: "string", multiple: true },
  },
});
const size = Number(values.size);
const folder = scratchFolder();
const rows = [
  ["Format", "Text", "1× s", "10× s", "Growth", "1× MB", "10× MB", "Growth", "Verdict"],
];
for (const [format, save] of pick(FORMATS, values.format)) {
  const costOf = (text: string): Cost | string => {
    const path = join(folder, `input.${format}`);
    writeFileSync(path, save(text));
    return measure(path);
  };
  const start = costOf(TEXTS.prose!(1));
  for (const [name, make] of pick(TEXTS, values.text)) {
    console.error(`${format}: ${name}`);
    const [small, large] = [costOf(make(size)), costOf(make(SCALE * size))];
    if (typeof start === "string" || typeof small === "string" || typeof large === "string") {
      const failure = [start, small, large].find((cost) => typeof cost === "string")!;
      rows.push([format, name, ...Array(6).fill(""), failure]);
      continue;
    }
    // Start-up is taken off. A cost at 1x that is lost in its noise counts as a fifth of it.
    const growth = (key: keyof Cost): number =>
      Math.max(0, large[key] - start[key]) / Math.max(small[key] - start[key], start[key] / 5);
    const cells = (key: keyof Cost, digits: number): string[] => [
      small[key].toFixed(digits),
      large[key].toFixed(digits),
      growth(key).toFixed(1),
    ];
    const isLinear = Math.max(growth("seconds"), growth("megabytes")) <= MOST_GROWTH;
    const verdict = isLinear ? "linear" : "superlinear";
    rows.push([format, name, ...cells("seconds", 2), ...cells("megabytes", 0), verdict]);
  }
}
printTable(rows);
if (rows.slice(1).some((row) => row.at(-1) !== "linear")) process.exitCode = 1;

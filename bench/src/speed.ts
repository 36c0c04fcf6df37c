// Runs sdu beside its peers as whole processes, and prints speed, memory and accuracy. See docs/results.md.
import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { scorePairs } from "@sdu/eval";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { dataPath, readAbstracts, readMed1250 } from "sdu-training/corpus";
import { findPairs, peerCommand, writeTexts } from "./peers.js";
import { medianCosts, runMeasured, SDU } from "./process-cost.js";
import { percent, printTable } from "./report.js";
import { scratchFolder } from "./scratch.js";
import { type Point, speedPlot } from "./speed-plot.js";

const ABSTRACTS = 20_000;
const EXPAND = [...SDU, "expand", "--format", "jsonl"];
const folder = scratchFolder();
const out = join(folder, "out.jsonl");

/** Every tenth abstract, so that all years are among them, each on one line. */
async function sampleAbstracts(data: string): Promise<string[]> {
  const texts: string[] = [];
  let seen = 0;
  for await (const { text } of readAbstracts(data, ["train", "validation", "test"])) {
    if (++seen % 10 === 0 && texts.push(text) === ABSTRACTS) break;
  }
  return texts;
}

async function compareTools(
  data: string,
  texts: readonly string[],
  runs: number,
): Promise<Point[]> {
  const tools = Object.entries({
    pyab3p: peerCommand("pyab3p"),
    "abbreviation-extractor": peerCommand("abbreviation-extractor"),
    "sdu expand": EXPAND,
    "sdu expand --only definitions": [...EXPAND, "--only", "definitions"],
    "sdu expand --jobs 1": [...EXPAND, "--jobs", "1"],
  });
  const input = join(folder, "abstracts.jsonl");
  await writeTexts(input, texts);
  const costs = await medianCosts(
    tools.map(([, command]) => [...command, input]),
    runs,
    out,
  );
  const gold = await readMed1250(data, "even");
  const rows = [
    [
      `${texts.length} abstracts`,
      "Seconds",
      "Abstracts a second",
      "× pyab3p",
      "Peak MB",
      "MED1250 F1",
    ],
  ];
  const points: Point[] = [];
  for (const [at, [name, command]] of tools.entries()) {
    const { seconds, peaks } = costs[at]!;
    const found = await findPairs(
      command,
      gold.map(({ text }) => text),
      folder,
    );
    const { f1 } = scorePairs(
      gold.map(({ pairs }, index) => ({ gold: pairs, predicted: found[index]! })),
    );
    const speed = texts.length / seconds;
    const ratio = costs[0]!.seconds / seconds;
    rows.push([
      name,
      seconds.toFixed(2),
      speed.toFixed(0),
      ratio.toFixed(2),
      peaks.at(-1)!.toFixed(0),
      percent(f1),
    ]);
    if (!name.includes("--jobs")) points.push({ name, speed, f1: 100 * f1 });
  }
  printTable(rows);
  return points;
}

/** A page is three abstracts, about 550 words. */
async function compareStarts(texts: readonly string[]): Promise<void> {
  const page = join(folder, "page.txt");
  await writeFile(page, texts.slice(-3).join("\n\n"));
  const commands = Object.entries({
    "node -e 0": [process.execPath, "-e", "0"],
    "sdu expand": [...SDU, "expand", page],
  });
  const costs = await medianCosts(
    commands.map(([, command]) => command),
    21,
    out,
  );
  printTable([
    ["One page, start to end", "Milliseconds", "× node"],
    ...commands.map(([name], at) => [
      name,
      (1000 * costs[at]!.seconds).toFixed(0),
      (costs[at]!.seconds / costs[0]!.seconds).toFixed(1),
    ]),
  ]);
}

async function watchMemory(data: string): Promise<void> {
  const { seconds, peaks } = await runMeasured([...EXPAND, dataPath(data, "arxiv")], out);
  const shares = [0.25, 0.5, 0.75, 1];
  printTable([
    ["The whole corpus", "Seconds", ...shares.map((share) => `Peak MB at ${100 * share}%`)],
    [
      "sdu expand",
      seconds.toFixed(0),
      ...shares.map((share) => peaks[Math.ceil(share * peaks.length) - 1]!.toFixed(0)),
    ],
  ]);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      data: WORKSPACE_FLAGS.data,
      runs: { type: "string", default: "5" },
      plot: { type: "string" },
      "skip-corpus": { type: "boolean" },
    },
  });
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
  const texts = await sampleAbstracts(values.data);
  const points = await compareTools(values.data, texts, Number(values.runs));
  if (values.plot) await writeFile(values.plot, speedPlot(points));
  console.log();
  await compareStarts(texts);
  console.log();
  if (!values["skip-corpus"]) await watchMemory(values.data);
});

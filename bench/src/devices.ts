// Checks a GPU's results against the CPU's, and prints both speeds. See docs/gpu.md.
import { parseArgs } from "node:util";
import { loadEncoder } from "@sdu/encoders";
import { folder as defaultModel } from "@sdu/model-en";
import type { Device } from "@sdu/runtime";
import { loadWordTagger } from "@sdu/tagger";
import { type Label, type Sentence, splitSentences } from "@sdu/text";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readAbstracts } from "sdu-training/corpus";
import { printTable } from "./report.js";
import { recall } from "./search-data.js";
import { searchTask, timeOnnx } from "./search-timing.js";

/** CUDA multiplies matrices with fewer digits, which moves a logit by about 0.002. */
const MOST_DIFFERENCE = 0.05;
const LEAST_RECALL = 0.99;

/** What a part gave on one device, and how many items it did in a second. */
interface Run<Output> {
  readonly output: Output;
  readonly rate: number;
}

async function timed<Output>(items: number, work: () => Promise<Output>): Promise<Run<Output>> {
  // The first run on a GPU also sets its kernels up.
  await work();
  const started = performance.now();
  const output = await work();
  return { output, rate: (1000 * items) / (performance.now() - started) };
}

function largestDifference(a: readonly Float32Array[], b: readonly Float32Array[]): number {
  return a.reduce(
    (most, row, at) =>
      row.reduce((own, value, column) => Math.max(own, Math.abs(value - b[at]![column]!)), most),
    0,
  );
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      data: WORKSPACE_FLAGS.data,
      device: { type: "string", default: "cuda" },
      tagger: { type: "string", default: defaultModel },
      encoder: { type: "string", default: "Xenova/all-MiniLM-L6-v2" },
      sentences: { type: "string", default: "4000" },
    },
  });
  const sentences: Sentence[] = [];
  for await (const { text } of readAbstracts(values.data, ["validation"])) {
    if (sentences.push(...splitSentences(text)) >= Number(values.sentences)) break;
  }
  const passages = sentences.map(({ words }) => ({
    words: words.map(({ text }) => text),
    hints: words.map((): Label => "O"),
  }));
  const texts = sentences.map(({ text }) => text);
  const task = searchTask();

  const runOn = async (
    device: Device,
  ): Promise<{
    tags: Run<Float32Array[]>;
    vectors: Run<Float32Array[]>;
    search: Run<number[][]>;
  }> => {
    const tagger = await loadWordTagger(values.tagger, { device });
    const tags = await timed(passages.length, () => tagger.logits(passages)).finally(() =>
      tagger.close(),
    );
    const encoder = await loadEncoder(values.encoder, { device });
    const vectors = await timed(texts.length, () => encoder.encode(texts)).finally(() =>
      encoder.close(),
    );
    const { found, wall } = await timeOnnx(task, { device });
    return { tags, vectors, search: { output: found, rate: task.queries.length / wall } };
  };
  const other = await runOn(values.device as Device);
  const cpu = await runOn("cpu");

  const same = recall(other.search.output, cpu.search.output);
  const row = (
    name: string,
    part: keyof typeof cpu,
    agreement: string,
    agrees: boolean,
  ): string[] => {
    if (!agrees) process.exitCode = 1;
    const [slow, fast] = [cpu[part].rate, other[part].rate];
    return [
      name,
      slow.toFixed(0),
      fast.toFixed(0),
      (fast / slow).toFixed(1),
      agreement,
      agrees ? "ok" : "DIFFERS",
    ];
  };
  const numbers = (name: string, part: "tags" | "vectors"): string[] => {
    const difference = largestDifference(cpu[part].output, other[part].output);
    return row(
      name,
      part,
      `differ by at most ${difference.toFixed(4)}`,
      difference <= MOST_DIFFERENCE,
    );
  };
  printTable([
    ["A second", "cpu", values.device, "Ratio", "Results", "Check"],
    numbers("Tagger, sentences", "tags"),
    numbers("Encoder, sentences", "vectors"),
    row(
      "Exact search, queries",
      "search",
      `${(100 * same).toFixed(2)}% the same rows`,
      same >= LEAST_RECALL,
    ),
  ]);
});

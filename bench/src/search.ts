// Exact search beside faiss-cpu's flat index, on the same vectors and threads.
//   npm run measure:search -- [--threads N] [--clusters N] [--plain]
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { percent, printTable } from "./report.js";
import { recall } from "./search-data.js";
import { searchTask, timeFaiss, timeOnnx, timePlainLoop } from "./search-timing.js";

const { values } = parseArgs({
  options: {
    threads: { type: "string" },
    clusters: { type: "string" },
    plain: { type: "boolean" },
  },
});
const threads = Number(values.threads ?? availableParallelism());
const task = searchTask({ clusters: Number(values.clusters ?? 0) });
const faiss = await timeFaiss(task, { threads });
const timings = [faiss, await timeOnnx(task, { device: "cpu", threads })];
if (values.plain) timings.push(await timePlainLoop(task));

const { queries, rows, k } = task;
console.log(
  `Top ${k}, ${queries.length} queries on ${rows.length} × ${rows[0]!.length}. Threads: ${threads}.\n`,
);
printTable([
  ["Search", "Seconds", "× faiss", "CPU seconds", "× faiss", "Same rows, %"],
  ...timings.map(({ name, wall, cpu, found }) => [
    name,
    wall.toFixed(3),
    (faiss.wall / wall).toFixed(2),
    cpu.toFixed(3),
    (faiss.cpu / cpu).toFixed(2),
    percent(recall(found, faiss.found), 2),
  ]),
]);

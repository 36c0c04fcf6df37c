import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // By default, garbage grows to four times what is live before it is collected.
  "--heap-growing-percent=80",
  // The optimiser takes a fifth of a run of some thousand documents, most of it for these.
  "--no-turbo-escape",
  "--no-turbo-loop-peeling",
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=120",
];
/** The last version of Node that is known to have them all. One that lacks a flag complains on stderr. */
const NEWEST_NODE = 24;

/** Tunes V8, in all threads, for a long run. It would slow the start of a short one. */
export function tuneForLongRun(): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_NODE) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
}

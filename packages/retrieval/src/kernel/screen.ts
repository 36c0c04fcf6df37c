import { setImmediate } from "node:timers/promises";
import type { Session, Tensor } from "@sdu/runtime";
import type { Matrix, Range } from "../matrix.js";
import type { Hit } from "../query.js";
import type { Table } from "../table.js";

type Inputs = Record<string, Tensor>;

/**
 * A graph that scores rows quickly, to within a known error. It only rules rows out, and the plain
 * loop ranks the rest, so no result depends on the screen, the device or the batch.
 */
export interface Screen {
  readonly session: Session;
  /** The most queries, and the most rows, in one run. */
  readonly batch: { readonly queries: number; readonly rows: number };
  /** How many more than `k` rows a run returns for each query. */
  readonly spare: number;
  /** A query's scores times its `step` are cosines. `errors` are how far rounding moved each vector. */
  queries(units: readonly Float32Array[]): { inputs: Inputs; steps: number[]; errors: number[] };
  /** `error` is the farthest that rounding moved a row. */
  rows(matrix: Matrix, range: Range): { inputs: Inputs; error: number };
}

/** The best `width` scores of each query among some rows, and their places among them. */
interface Run {
  readonly range: Range;
  readonly width: number;
  readonly error: number;
  readonly scores: Float32Array;
  readonly places: BigInt64Array;
}

/** How many more than `k` of a run's best rows are always ranked exactly. */
const AHEAD = 4;

/** A range, cut into the pieces that a screen takes in one run. */
export function piecesOf([start, end]: Range, { batch }: Screen): Range[] {
  const pieces: Range[] = [];
  for (let row = start; row < end; row += batch.rows) {
    pieces.push([row, Math.min(end, row + batch.rows)]);
  }
  return pieces;
}

/**
 * The hits of each of one batch of unit vectors, in a range of over `k` rows; or `undefined` for one
 * that has too many rows within the screen's error of its best.
 */
export async function searchScreened<Item>(
  screen: Screen,
  table: Table<Item>,
  units: readonly Float32Array[],
  { range, k, signal }: { range: Range; k: number; signal?: AbortSignal },
): Promise<(Hit<Item>[] | undefined)[]> {
  const { matrix } = table;
  const queries = screen.queries(units);
  const runs: Run[] = [];
  for (const piece of piecesOf(range, screen)) {
    // A run blocks the event loop, and an abort needs a turn of it.
    await setImmediate();
    signal?.throwIfAborted();
    const width = Math.min(piece[1] - piece[0], k + screen.spare);
    const { inputs, error } = screen.rows(matrix, piece);
    const outputs = await screen.session.runAll({
      ...queries.inputs,
      ...inputs,
      k: { data: BigInt64Array.of(BigInt(width)), dims: [1] },
    });
    const scores = outputs.scores!.data as Float32Array;
    runs.push({
      range: piece,
      width,
      error,
      scores,
      places: outputs.places!.data as BigInt64Array,
    });
  }
  const sumError = (matrix.dimensions + 8) * 2 ** -24;
  return units.map((unit, query) => {
    // The kth cosine of any rows is a floor for the true one, and of those that score best, a high one.
    const taken = runs.map(({ width }) => Math.min(width, k + AHEAD));
    const rows: number[] = [];
    for (const [at, run] of runs.entries()) addRows(rows, run, query, [0, taken[at]!]);
    const first = matrix.cosinesOf(unit, rows);
    const floor = first.slice().sort()[first.length - k]!;
    const moved = queries.errors[query]!;
    const more: number[] = [];
    for (const [at, run] of runs.entries()) {
      const least = (floor - moved - (1 + moved) * run.error - sumError) / queries.steps[query]!;
      const reached = countFrom(run, query, least);
      if (reached === undefined) return undefined;
      addRows(more, run, query, [taken[at]!, reached]);
    }
    const rest = matrix.cosinesOf(unit, more);
    const found: { row: number; similarity: number }[] = [];
    for (const [own, cosines] of [
      [rows, first],
      [more, rest],
    ] as const) {
      for (let at = 0; at < own.length; at++) {
        if (cosines[at]! >= floor) found.push({ row: own[at]!, similarity: cosines[at]! });
      }
    }
    return found
      .sort((a, b) => b.similarity - a.similarity || a.row - b.row)
      .slice(0, k)
      .map(({ row, similarity }) => table.hit(row, similarity));
  });
}

/** Adds the rows that a run ranks from `start` up to `end` for a query. */
function addRows(
  rows: number[],
  { range, width, places }: Run,
  query: number,
  [start, end]: Range,
): void {
  for (let rank = start; rank < end; rank++)
    rows.push(range[0] + Number(places[query * width + rank]));
}

/** How many of a run's rows reach the score `least`, or `undefined` if it may have left one out. */
function countFrom(
  { range, width, scores }: Run,
  query: number,
  least: number,
): number | undefined {
  let count = 0;
  while (count < width && scores[query * width + count]! >= least) count++;
  return count === width && width < range[1] - range[0] ? undefined : count;
}

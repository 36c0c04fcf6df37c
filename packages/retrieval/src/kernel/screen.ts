import { setImmediate } from "node:timers/promises";
import type { Session, Tensor } from "@sdu/runtime";
import type { Matrix, Range } from "../matrix.js";
import { nearest } from "../nearest.js";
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
    // Any k rows give a floor for the kth cosine, and those that score best give a high one.
    const floor = matrix.cosinesOf(unit, bestRows(runs, query, k)).reduce((a, b) => Math.min(a, b));
    const moved = queries.errors[query]!;
    const rows = rowsFrom(runs, query, ({ error }) => {
      return (floor - moved - (1 + moved) * error - sumError) / queries.steps[query]!;
    });
    if (!rows) return undefined;
    const similarities = matrix.cosinesOf(unit, rows);
    return nearest(similarities, k).map((at) => table.hit(rows[at]!, similarities[at]!));
  });
}

function bestRows(runs: readonly Run[], query: number, k: number): number[] {
  const rows: number[] = [];
  const best: number[] = [];
  for (const { range, width, scores, places } of runs) {
    for (let at = query * width, end = at + Math.min(k, width); at < end; at++) {
      rows.push(range[0] + Number(places[at]));
      best.push(scores[at]!);
    }
  }
  return nearest(new Float64Array(best), k).map((at) => rows[at]!);
}

/** In order, the rows that reach their run's least score, or `undefined` if a run may have left one out. */
function rowsFrom(
  runs: readonly Run[],
  query: number,
  leastOf: (run: Run) => number,
): number[] | undefined {
  const rows: number[] = [];
  for (const run of runs) {
    const { range, width, scores, places } = run;
    const least = leastOf(run);
    const end = (query + 1) * width;
    if (width < range[1] - range[0] && scores[end - 1]! >= least) return undefined;
    for (let at = query * width; at < end && scores[at]! >= least; at++) {
      rows.push(range[0] + Number(places[at]));
    }
  }
  return rows.sort((a, b) => a - b);
}

import { createSession } from "@sdu/runtime";
import type { Matrix, Range, Values } from "../matrix.js";
import { INT8_GRAPH } from "./graphs.js";
import type { Screen } from "./screen.js";

/** Queries get 7 bits, because AVX2 adds each two products in 16 bits, which 8 would overflow. */
const QUERY_LEVELS = 63;
const ROW_LEVELS = 127;

/** Scores rows by an 8-bit matrix product on the CPU: about twice as fast as float32, and coarser. */
export async function openInt8Screen(threads: number | undefined): Promise<Screen> {
  const rounded = new WeakMap<Matrix, Map<string, ReturnType<Screen["rows"]>>>();
  return {
    session: await createSession(Buffer.from(INT8_GRAPH, "base64"), { device: "cpu", threads }),
    // Columns are written with this stride, and a power of two would thrash the cache.
    batch: { queries: 512, rows: 65_000 },
    spare: 100,
    queries(units) {
      const dimensions = units[0]!.length;
      const whole = new Int8Array(units.length * dimensions);
      const all = units.map((unit, at) =>
        round(unit, QUERY_LEVELS, whole.subarray(at * dimensions)),
      );
      const data = new Uint8Array(whole.length);
      for (let at = 0; at < data.length; at++) data[at] = whole[at]! + QUERY_LEVELS + 1;
      return {
        inputs: { queries: { data, dims: [units.length, dimensions] } },
        steps: all.map(({ step }) => step),
        errors: all.map(({ error }) => error),
      };
    },
    rows(matrix, range) {
      const pieces = rounded.get(matrix) ?? new Map();
      const piece = pieces.get(`${range}`) ?? toColumns(matrix, range);
      rounded.set(matrix, pieces.set(`${range}`, piece));
      return piece;
    },
  };
}

function toColumns(matrix: Matrix, [start, end]: Range): ReturnType<Screen["rows"]> {
  const { dimensions } = matrix;
  const count = end - start;
  const data = new Int8Array(dimensions * count);
  const steps = new Float32Array(count);
  const whole = new Int8Array(dimensions);
  let farthest = 0;
  for (let column = 0; column < count; column++) {
    const row = start + column;
    const { step, error } = round(matrix.slice(row, row + 1), ROW_LEVELS, whole);
    for (let at = 0; at < dimensions; at++) data[at * count + column] = whole[at]!;
    steps[column] = step * matrix.scale(row);
    farthest = Math.max(farthest, error * matrix.scale(row));
  }
  const inputs = {
    columns: { data, dims: [dimensions, count] },
    steps: { data: steps, dims: [count] },
  };
  return { inputs, error: farthest };
}

/** Writes a vector as whole numbers of a `step`, up to ±`levels`. `error` is the length of what is lost. */
function round(values: Values, levels: number, whole: Int8Array): { step: number; error: number } {
  let largest = 0;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at]!));
  const step = (largest || 1) / levels;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    whole[at] = Math.floor(values[at]! / step + 0.5);
    const lost = values[at]! - whole[at]! * step;
    squares += lost * lost;
  }
  return { step, error: Math.sqrt(squares) };
}

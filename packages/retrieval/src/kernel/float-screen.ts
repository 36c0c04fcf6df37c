import { createSession, type DeviceOptions } from "@sdu/runtime";
import type { Matrix, Range } from "../matrix.js";
import { FLOAT_GRAPH } from "./graphs.js";
import type { Screen } from "./screen.js";

/** A run's scores take 32 MiB on the CPU, and 2 GiB on a GPU, where TF32 keeps 10 bits of each number. */
const DEVICES = {
  cpu: { batch: { queries: 1024, rows: 8192 }, spare: 8, error: 0 },
  cuda: { batch: { queries: 4096, rows: 131_072 }, spare: 118, error: 2 ** -10 },
};

/** Scores rows by a float32 matrix product, on the CPU or a GPU. */
export async function openFloatScreen(options: DeviceOptions): Promise<Screen> {
  const session = await createSession(Buffer.from(FLOAT_GRAPH, "base64"), options);
  const { batch, spare, error } = DEVICES[session.device];
  return {
    session,
    batch,
    spare,
    queries(units) {
      const dimensions = units[0]!.length;
      const data = new Float32Array(units.length * dimensions);
      for (const [at, unit] of units.entries()) data.set(unit, at * dimensions);
      const inputs = { queries: { data, dims: [units.length, dimensions] } };
      return { inputs, steps: units.map(() => 1), errors: units.map(() => error) };
    },
    rows(matrix, range) {
      const dims = [range[1] - range[0], matrix.dimensions];
      return { inputs: { rows: { data: unitRows(matrix, range), dims } }, error };
    },
  };
}

function unitRows(matrix: Matrix, [start, end]: Range): Float32Array {
  const values = matrix.slice(start, end);
  if (values instanceof Float32Array) return values;
  const units = new Float32Array(values.length);
  for (let row = start, at = 0; row < end; row++) {
    const scale = matrix.scale(row);
    for (const stop = at + matrix.dimensions; at < stop; at++) units[at] = values[at]! * scale;
  }
  return units;
}

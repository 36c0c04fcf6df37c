/** `int8` takes a quarter of the space, and moves a cosine by about 0.001. */
export type Storage = "float32" | "int8";

/** The numbers of one or more rows. */
export type Values = Float32Array | Int8Array;

/** The first of some adjacent rows, and the one after the last. */
export type Range = readonly [start: number, end: number];

export const VALUES = { float32: Float32Array, int8: Int8Array } as const;

/** A vector of length 1, in the form in which it is stored. */
export function toStorage(unit: Float32Array, storage: Storage): Values {
  if (storage === "float32") return unit;
  let largest = 0;
  for (const value of unit) largest = Math.max(largest, Math.abs(value));
  const rounded = new Int8Array(unit.length);
  for (let at = 0; at < unit.length; at++) {
    rounded[at] = Math.round((127 * unit[at]!) / (largest || 1));
  }
  return rounded;
}

/** Rows of numbers, end to end, that never change. */
export class Matrix {
  readonly rows: number;
  /** Each is 0 until its row is first used, so that opening an index touches no row. */
  readonly #scales: Float32Array;
  readonly #filled: Uint8Array;

  /** If `values` starts blank, `fill` writes a row into it, and returns all the rows that it wrote. */
  constructor(
    readonly dimensions: number,
    private readonly values: Values,
    private readonly fill?: (row: number) => Range,
  ) {
    this.rows = values.length / dimensions;
    this.#filled = new Uint8Array(fill ? this.rows : 0);
    this.#scales = new Float32Array(this.rows);
  }

  /** A view of the rows from `start` up to `end`. */
  slice(start: number, end: number): Values {
    this.#need(start, end);
    return this.values.subarray(start * this.dimensions, end * this.dimensions);
  }

  /** The factor that gives a row length 1. */
  scale(row: number): number {
    if (this.#scales[row] === 0) {
      this.#need(row, row + 1);
      const { values, dimensions } = this;
      let squares = 0;
      for (let at = row * dimensions, end = at + dimensions; at < end; at++) {
        squares += values[at]! * values[at]!;
      }
      this.#scales[row] = 1 / (Math.sqrt(squares) || 1);
    }
    return this.#scales[row]!;
  }

  /** The cosine of a vector of length 1 with each row of a range. */
  cosines(unit: Float32Array, [start, end]: Range): Float64Array {
    this.#need(start, end);
    return this.#cosines(unit, end - start, (at) => start + at);
  }

  /** The same as `cosines`, to the last bit, for rows anywhere. */
  cosinesOf(unit: Float32Array, rows: readonly number[]): Float64Array {
    for (const row of rows) this.#need(row, row + 1);
    return this.#cosines(unit, rows.length, (at) => rows[at]!);
  }

  #cosines(unit: Float32Array, count: number, rowAt: (at: number) => number): Float64Array {
    const { values, dimensions } = this;
    const cosines = new Float64Array(count);
    // Four sums at once share each load of the query, and do not wait for one another.
    // The last row stands in for any that the last four lack.
    for (let first = 0; first < count; first += 4) {
      const second = Math.min(first + 1, count - 1);
      const third = Math.min(first + 2, count - 1);
      const fourth = Math.min(first + 3, count - 1);
      const a = rowAt(first) * dimensions;
      const b = rowAt(second) * dimensions;
      const c = rowAt(third) * dimensions;
      const d = rowAt(fourth) * dimensions;
      let sumA = 0;
      let sumB = 0;
      let sumC = 0;
      let sumD = 0;
      for (let at = 0; at < dimensions; at++) {
        const value = unit[at]!;
        sumA += values[a + at]! * value;
        sumB += values[b + at]! * value;
        sumC += values[c + at]! * value;
        sumD += values[d + at]! * value;
      }
      cosines[first] = sumA;
      cosines[second] = sumB;
      cosines[third] = sumC;
      cosines[fourth] = sumD;
    }
    for (let at = 0; at < count; at++) {
      cosines[at] = Math.max(-1, Math.min(1, cosines[at]! * this.scale(rowAt(at))));
    }
    return cosines;
  }

  #need(start: number, end: number): void {
    if (!this.fill) return;
    for (let row = start; row < end; row++) {
      if (!this.#filled[row]) this.#filled.fill(1, ...this.fill(row));
    }
  }
}

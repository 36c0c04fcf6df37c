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

  /** The cosine of a vector of length 1 with one row. */
  cosine(unit: Float32Array, row: number): number {
    const { values, dimensions } = this;
    this.#need(row, row + 1);
    const offset = row * dimensions;
    let sum = 0;
    for (let at = 0; at < dimensions; at++) sum += values[offset + at]! * unit[at]!;
    return this.#toCosine(sum, row);
  }

  /** The same as `cosine`, to the last bit, for each row from `start` up to `end`. */
  cosines(unit: Float32Array, start: number, end: number): Float64Array {
    const { values, dimensions } = this;
    this.#need(start, end);
    const cosines = new Float64Array(end - start);
    let row = start;
    // Four sums at once share each load of the query, and do not wait for one another.
    for (; row + 4 <= end; row += 4) {
      const first = row * dimensions;
      const second = first + dimensions;
      const third = second + dimensions;
      const fourth = third + dimensions;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = 0; at < dimensions; at++) {
        const value = unit[at]!;
        a += values[first + at]! * value;
        b += values[second + at]! * value;
        c += values[third + at]! * value;
        d += values[fourth + at]! * value;
      }
      cosines[row - start] = this.#toCosine(a, row);
      cosines[row - start + 1] = this.#toCosine(b, row + 1);
      cosines[row - start + 2] = this.#toCosine(c, row + 2);
      cosines[row - start + 3] = this.#toCosine(d, row + 3);
    }
    for (; row < end; row++) cosines[row - start] = this.cosine(unit, row);
    return cosines;
  }

  #need(start: number, end: number): void {
    if (!this.fill) return;
    for (let row = start; row < end; row++) {
      if (!this.#filled[row]) this.#filled.fill(1, ...this.fill(row));
    }
  }

  #toCosine(product: number, row: number): number {
    return Math.max(-1, Math.min(1, product * this.scale(row)));
  }
}

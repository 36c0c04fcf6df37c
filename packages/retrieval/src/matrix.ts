import { SduError } from "@sdu/text";

/** `int8` takes a quarter of the space, and moves a cosine by about 0.001. */
export type Storage = "float32" | "int8";

/** A vector scaled to length 1; a zero vector stays zero. Throws unless it is `dimensions` finite numbers. */
export function unitVector(
  vector: ArrayLike<number>,
  dimensions: number,
  name: string,
): Float32Array {
  if (vector.length !== dimensions) {
    throw new SduError(
      "INVALID_ARGUMENT",
      `${name} has ${vector.length} dimensions, and the index has ${dimensions}.`,
      {
        remedy: "Make all vectors with the same encoder.",
      },
    );
  }
  let squares = 0;
  for (let index = 0; index < dimensions; index++) squares += vector[index]! ** 2;
  if (!Number.isFinite(squares)) {
    throw new SduError("INVALID_ARGUMENT", `${name} holds NaN or an infinite number.`, {
      remedy: "Check the encoder that made it.",
    });
  }
  const unit = new Float32Array(dimensions);
  const length = Math.sqrt(squares) || 1;
  for (let index = 0; index < dimensions; index++) unit[index] = vector[index]! / length;
  return unit;
}

/** Rows of numbers that can grow, each with the factor that scales it to length 1. */
export class Matrix {
  rows: number;

  constructor(
    readonly dimensions: number,
    public values: Float32Array | Int8Array,
    public scales: Float32Array,
  ) {
    this.rows = scales.length;
  }

  static empty(dimensions: number, storage: Storage, rows = 0): Matrix {
    const Values = storage === "int8" ? Int8Array : Float32Array;
    return new Matrix(dimensions, new Values(rows * dimensions), new Float32Array(rows));
  }

  get storage(): Storage {
    return this.values instanceof Int8Array ? "int8" : "float32";
  }

  /** Appends a vector of length 1. */
  push(unit: Float32Array): void {
    if (this.rows === this.scales.length) this.#grow();
    let row = unit;
    if (this.storage === "int8") {
      const largest = unit.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
      row = unit.map((value) => Math.round((127 * value) / largest));
    }
    this.values.set(row, this.rows * this.dimensions);
    this.scales[this.rows++] =
      1 / (Math.sqrt(row.reduce((sum, value) => sum + value * value, 0)) || 1);
  }

  /** Keeps only the rows with these ascending indexes. */
  keep(rows: readonly number[]): void {
    for (const [to, from] of rows.entries()) {
      this.values.copyWithin(
        to * this.dimensions,
        from * this.dimensions,
        (from + 1) * this.dimensions,
      );
      this.scales[to] = this.scales[from]!;
    }
    this.rows = rows.length;
  }

  /** The cosine of a row and a vector of length 1. */
  cosine(row: number, unit: Float32Array): number {
    const { values, dimensions } = this;
    const offset = row * dimensions;
    let sum = 0;
    for (let index = 0; index < dimensions; index++) sum += values[offset + index]! * unit[index]!;
    return Math.max(-1, Math.min(1, sum * this.scales[row]!));
  }

  #grow(): void {
    const larger = Matrix.empty(this.dimensions, this.storage, Math.max(16, 2 * this.rows));
    larger.values.set(this.values);
    larger.scales.set(this.scales);
    this.values = larger.values;
    this.scales = larger.scales;
  }
}

import { SduError } from "@sdu/text";

/** A vector scaled to length 1; a zero vector stays zero. Throws unless it is `dimensions` finite numbers. */
export function unitVector(
  vector: ArrayLike<number>,
  dimensions: number,
  name: string,
): Float32Array {
  if (vector.length !== dimensions) {
    const problem = `${name} has ${vector.length} dimensions, and the index has ${dimensions}.`;
    throw new SduError("INVALID_ARGUMENT", problem, {
      remedy: "Make all vectors with the same encoder.",
    });
  }
  let squares = 0;
  for (let at = 0; at < dimensions; at++) squares += vector[at]! * vector[at]!;
  if (!Number.isFinite(squares)) {
    throw new SduError("INVALID_ARGUMENT", `${name} holds NaN or an infinite number.`, {
      remedy: "Check the encoder that made it.",
    });
  }
  const unit = new Float32Array(dimensions);
  const length = Math.sqrt(squares) || 1;
  for (let at = 0; at < dimensions; at++) unit[at] = vector[at]! / length;
  return unit;
}

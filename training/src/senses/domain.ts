import type { Domain } from "@sdu/disambiguator/training";
import type { Encoder } from "@sdu/encoders";
import type { Random } from "@sdu/text";
import { Matrix, solve } from "ml-matrix";
import { readSynsets } from "./wordnet.js";

const GENERAL_TEXTS = 10_000;
/** Fisher's discriminant is surer than it should be about text that is of neither kind. */
const CAUTION = 0.5;

/** Fits Fisher's discriminant between contexts of the corpus and general English: runs of WordNet's glosses. */
export async function fitDomain(
  contexts: readonly Float32Array[],
  encoder: Encoder,
  random: Random,
): Promise<Domain> {
  const glosses = (await Promise.all((["noun", "verb", "adj"] as const).map(readSynsets)))
    .flat()
    .map(({ gloss }) => gloss);
  const texts = Array.from({ length: GENERAL_TEXTS }, () => {
    const first = Math.floor(random() * glosses.length);
    const text = `X ${glosses.slice(first, first + 1 + Math.floor(random() * 12)).join(". ")}`;
    return { text, focus: [{ start: 0, end: 1 }] };
  });
  const [inside, outside] = [contexts, await encoder.encode(texts)].map((vectors) => {
    const rows = new Matrix(vectors.map((vector) => [...vector]));
    const mean = rows.mean("column");
    rows.subRowVector(mean);
    return {
      mean: Matrix.columnVector(mean),
      covariance: rows.transpose().mmul(rows).div(rows.rows),
    };
  });
  const covariance = Matrix.add(inside!.covariance, outside!.covariance).div(2);
  const weights = solve(covariance, Matrix.sub(inside!.mean, outside!.mean)).mul(CAUTION);
  const bias = -weights.dot(Matrix.add(inside!.mean, outside!.mean)) / 2;
  const round = (value: number): number => Number(value.toFixed(4));
  return { weights: weights.to1DArray().map(round), bias: round(bias) };
}

import { type Range, SduError } from "@sdu/text";

/** A text, and the places in it that its vector should be about, such as an acronym's mentions. */
export interface FocusedText {
  readonly text: string;
  /** In the order of the text. */
  readonly focus: readonly Range[];
}

export type EncoderInput = string | FocusedText;

/** Turns texts into vectors whose cosine says how alike the texts are. */
export interface Encoder {
  /** Names the weights. Vectors can be compared only if their encoders have the same id. */
  readonly id: string;
  readonly dimensions: number;
  /** A vector of length 1 for each text, or of zeros if the encoder knows none of its words. */
  encode(
    texts: readonly EncoderInput[],
    options?: { signal?: AbortSignal },
  ): Promise<Float32Array[]>;
  /** Frees any native memory. */
  close(): Promise<void>;
}

/** An input in its full form. Throws if a focus lies outside the text. */
export function focused(input: EncoderInput): FocusedText {
  if (typeof input === "string") return { text: input, focus: [] };
  for (const { start, end } of input.focus) {
    if (start >= 0 && start < end && end <= input.text.length) continue;
    const problem = `The position ${start} to ${end} is outside a text of ${input.text.length} characters.`;
    throw new SduError("INVALID_ARGUMENT", problem, {
      remedy: "Give offsets that slice the acronym from its text.",
    });
  }
  return input;
}

/** Scales a vector to length 1 in place, unless it is zero. */
export function normalize(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let index = 0; index < vector.length; index++) squares += vector[index]! * vector[index]!;
  const length = Math.sqrt(squares) || 1;
  for (let index = 0; index < vector.length; index++) vector[index]! /= length;
  return vector;
}

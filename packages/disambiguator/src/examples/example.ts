import type { FocusedText } from "@sdu/encoders";
import { SduError } from "@sdu/text";

/** An acronym in a sentence. */
export interface ExampleQuery {
  readonly shortForm: string;
  readonly context: FocusedText;
  /** The example with this id is not compared with it, so that an index can be tried on its own examples. */
  readonly id?: string;
}

/** A sentence in which an acronym's meaning is known. */
export interface Example extends ExampleQuery {
  readonly id: string;
  readonly expansion: string;
  /** Where its label came from, if not from a training set: one of AuxAD's kinds. */
  readonly kind?: string;
}

/** A row in the format of SciAD, with its tokens as a context. Its other fields are kept. */
export function fromTokens<
  Row extends {
    readonly tokens: readonly string[];
    readonly acronym: number;
    readonly kind?: string;
  },
>(row: Row): Omit<Row, "tokens" | "acronym"> & Pick<ExampleQuery, "shortForm" | "context"> {
  const { tokens, acronym, ...rest } = row;
  const shortForm = tokens[acronym];
  if (!shortForm) {
    throw new SduError(
      "INVALID_ARGUMENT",
      `The acronym is at ${acronym}, outside a sentence of ${tokens.length} tokens.`,
      {
        remedy: "Give the index of the acronym's token, counting from 0.",
      },
    );
  }
  // A gloss is no sentence: its vector is that of the expansion's own words.
  if (row.kind === "gloss")
    return { ...rest, shortForm, context: { text: tokens.slice(1).join(" "), focus: [] } };
  const start = tokens.slice(0, acronym).reduce((sum, token) => sum + token.length + 1, 0);
  return {
    ...rest,
    shortForm,
    context: { text: tokens.join(" "), focus: [{ start, end: start + shortForm.length }] },
  };
}

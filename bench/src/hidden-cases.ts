import { hideDefinition } from "@sdu/aux-data";
import type { Document } from "@sdu/documents";
import { type Definition, type Span, seededRandom, spanOf } from "@sdu/text";
import { pick } from "sdu-training/sampling";

/** An abstract in which an acronym has lost its definition. */
export interface HiddenCase {
  readonly text: string;
  readonly shortForm: string;
  readonly longForm: string;
  /** Where "long form (SF)" stood. */
  readonly mention: Span;
}

/** Each "long form (SF)" whose initials match. No model takes part, so none can pick its own test. */
function initialsDefinitions(text: string): Omit<Definition, "confidence">[] {
  return [...text.matchAll(/ \((([A-Z]{2,10})s?)\)/g)].flatMap(
    ({ index, 1: shortForm, 2: letters }) => {
      const words = [...letters!].map((letter) => `${letter}[a-z]+`).join("[ -]");
      const from = Math.max(0, index - 200);
      const match = new RegExp(`(?<![\\p{L}\\p{N}])${words}$`, "iu").exec(text.slice(from, index));
      if (!match) return [];
      const longForm = spanOf(text, from + match.index, index);
      return [{ longForm, shortForm: spanOf(text, index + 2, index + 2 + shortForm!.length) }];
    },
  );
}

/**
 * One case from each abstract that has such a definition: its `first`, or `any` at random. Later
 * ones more often name the paper's own method, which no index can hold.
 */
export async function hiddenCases(
  abstracts: AsyncIterable<Document>,
  which: "first" | "any",
): Promise<HiddenCase[]> {
  const random = seededRandom(1);
  const cases: HiddenCase[] = [];
  for await (const abstract of abstracts) {
    const definitions = initialsDefinitions(abstract.text);
    if (definitions.length === 0) continue;
    const { shortForm, longForm } = which === "first" ? definitions[0]! : pick(definitions, random);
    const { text, mention } = hideDefinition(abstract.text, { shortForm, longForm });
    cases.push({ text, mention, shortForm: shortForm.text, longForm: longForm.text });
  }
  return cases;
}

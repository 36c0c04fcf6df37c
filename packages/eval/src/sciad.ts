import { SduError } from "@sdu/text";
import { formatError, isStringArray, parseJson, parseRows } from "./records.js";

/** A sentence of SciAD, or of any data in its format. The test set has no expansions. */
export interface SciAdExample {
  readonly id: string;
  readonly tokens: readonly string[];
  /** The index of the acronym among the tokens. */
  readonly acronym: number;
  readonly expansion?: string;
}

/** A disambiguator's answer, in the format of the shared task. */
export interface SciAdPrediction {
  readonly id: string;
  readonly prediction: string;
}

/** Parses and checks a SciAD file. `name` is what errors call it. */
export function parseSciAd(json: string, name = "SciAD"): SciAdExample[] {
  const format = "{id, tokens, acronym, expansion}";
  return parseRows(json, name, format).map(({ id, tokens, acronym, expansion }) => {
    if (!isStringArray(tokens)) throw formatError(name, `${id} has no list of tokens.`, format);
    if (typeof acronym !== "number" || tokens[acronym] === undefined) {
      throw new SduError(
        "INVALID_INPUT",
        `${name}: the acronym of ${id} is at ${acronym}, outside its ${tokens.length} tokens.`,
        {
          remedy: "Give the index of the acronym's token, counting from 0.",
        },
      );
    }
    if (expansion === undefined) return { id, tokens, acronym };
    if (typeof expansion === "string") return { id, tokens, acronym, expansion };
    throw formatError(name, `the expansion of ${id} is not a string.`, format);
  });
}

/** Parses and checks a file of predictions for SciAD. */
export function parseSciAdPredictions(json: string, name = "predictions"): SciAdPrediction[] {
  const format = "{id, prediction}";
  return parseRows(json, name, format).map(({ id, prediction }) => {
    if (typeof prediction === "string") return { id, prediction };
    throw formatError(name, `${id} has no prediction.`, format);
  });
}

/** Parses and checks SciAD's `diction.json`: the expansions of each acronym, in the file's order. */
export function parseSciAdDictionary(json: string, name = "diction.json"): Map<string, string[]> {
  let entries: [string, unknown][] = [];
  try {
    entries = Object.entries(parseJson(json) as object);
  } catch {
    // Reported below, together with JSON of another shape.
  }
  if (entries.length > 0 && entries.every(([, expansions]) => isStringArray(expansions))) {
    return new Map(entries as [string, string[]][]);
  }
  throw new SduError("INVALID_INPUT", `${name}: this is not a dictionary.`, {
    remedy: 'Give a JSON object like {"CNN": ["convolutional neural network"]}.',
  });
}

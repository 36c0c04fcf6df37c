import type { Text } from "./acronyms.js";
import type { Analysis } from "./analysis.js";
import type { AnalyzeOptions } from "./analyzer.js";
import type { LintOptions, LocatedFinding } from "./lint/lint.js";
import { type LoadOptions, load } from "./load.js";

/** Loads the models, analyses one text, and closes them. For more texts, `load` once. */
export async function analyze(
  text: Text,
  options: LoadOptions & AnalyzeOptions = {},
): Promise<Analysis> {
  const acronyms = await load(options);
  return acronyms.analyze(text, options).finally(() => acronyms.close());
}

/** Loads the models, lints one text, and closes them. For more texts, `load` once. */
export async function lint(
  text: Text,
  options: LoadOptions & LintOptions = {},
): Promise<LocatedFinding[]> {
  const acronyms = await load(options);
  return acronyms.lint(text, options).finally(() => acronyms.close());
}

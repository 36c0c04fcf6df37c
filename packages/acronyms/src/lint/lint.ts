import { type Document, locator, type Position } from "@sdu/documents";
import type { Finding, RuleOptions } from "@sdu/lint";
import type { MarkedText } from "@sdu/text";
import type { Analyzer } from "../analyzer.js";
import { isWord } from "./english-words.js";

export interface LintOptions extends Omit<RuleOptions, "isWord"> {
  readonly signal?: AbortSignal;
}

/** A finding with its place in the source. `start` and `end` index the document's text. */
export interface LocatedFinding extends Omit<Finding, "definition">, Position {
  readonly file?: string;
  /** The document's own name, where a file holds several. */
  readonly id?: Document["id"];
  /** The place of the definition that the fault is judged against. */
  readonly definition?: Position;
}

/** The findings of each text. */
export async function lintTexts(
  analyzer: Analyzer,
  texts: readonly MarkedText[],
  options: LintOptions,
): Promise<LocatedFinding[][]> {
  const { linter } = await import("@sdu/lint");
  const check = linter({ ...options, isWord });
  const analyses = await analyzer.analyzeAll(texts, { signal: options.signal });
  return texts.map((text, index) => located(check(text, analyses[index]!), text));
}

function located(
  findings: readonly Finding[],
  document: MarkedText & Partial<Document>,
): LocatedFinding[] {
  if (findings.length === 0) return [];
  const { id, file = id === undefined ? undefined : String(id) } = document;
  const locate = locator(document);
  return findings.map(({ rule, shortForm, message, suggestion, definition, start, end }) => ({
    ...(file !== undefined && { file }),
    ...locate(start),
    rule,
    shortForm,
    message,
    ...(suggestion !== undefined && { suggestion }),
    ...(definition && { definition: locate(definition.start) }),
    ...(id !== file && { id }),
    start,
    end,
  }));
}

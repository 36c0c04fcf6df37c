export {
  type Alternative,
  type Answer,
  type DictionaryEntry,
  type LearnedMeaning,
  readLearnedGlossary,
} from "@sdu/disambiguator";
export {
  type Document,
  type Input,
  type Position,
  type ReadOptions,
  readDocuments,
} from "@sdu/documents";
export type { Rule } from "@sdu/lint";
export type { Device } from "@sdu/runtime";
export {
  type Definition,
  type ErrorCode,
  type MarkedText,
  type Region,
  SduError,
  type Span,
} from "@sdu/text";
export type { Acronyms, Text } from "./acronyms.js";
export type { Analysis, Defined, GlossaryEntry, Mention, PlacedSpan, Status } from "./analysis.js";
export type { AnalyzeOptions } from "./analyzer.js";
export { type DictionarySource, readDictionaries } from "./dictionaries.js";
export type { LearnDocument, LearnInput } from "./learn/inputs.js";
export { type LearnOptions, type LearnResult, learn } from "./learn/learn.js";
export { readAllowLists } from "./lint/allow-lists.js";
export type { LintOptions, LocatedFinding } from "./lint/lint.js";
export { type LoadOptions, load } from "./load.js";
export { analyze, lint } from "./one-call.js";

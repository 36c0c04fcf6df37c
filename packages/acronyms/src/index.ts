export {
  type Alternative,
  type DictionaryEntry,
  type LearnedMeaning,
  readLearnedGlossary,
} from "@sdu/disambiguator";
export { type Document, type Input, type Position, type ReadOptions, readDocuments } from "@sdu/documents";
export type { Device } from "@sdu/runtime";
export { type Definition, type ErrorCode, SduError, type Span } from "@sdu/text";
export type { Acronyms, Text } from "./acronyms.js";
export type { Analysis, GlossaryEntry, Mention, Status } from "./analysis.js";
export type { AnalyzeOptions } from "./analyzer.js";
export { type LearnOptions, type LearnResult, learn } from "./learn.js";
export type { LearnDocument, LearnInput } from "./learn-inputs.js";
export { type LintOptions, type LocatedFinding, lint, readAllowLists } from "./lint.js";
export { type DictionarySource, type LoadOptions, load, readDictionaries } from "./load.js";

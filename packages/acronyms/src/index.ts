export type { Alternative } from "@sdu/disambiguator";
export { type Definition, type ErrorCode, SduError, type Span } from "@sdu/text";
export type { Acronyms, AnalyzeOptions } from "./acronyms.js";
export type { Analysis, GlossaryEntry, Mention, Status } from "./analysis.js";
export { type LoadOptions, load } from "./load.js";

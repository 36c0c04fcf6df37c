import type { DisambiguateOptions } from "@sdu/disambiguator";
import type { TagOptions } from "@sdu/tagger";
import type { MarkedText } from "@sdu/text";
import type { Analysis } from "./analysis.js";

export interface AnalyzeOptions extends TagOptions, DisambiguateOptions {}

/** Analyses texts, on this thread or on others. */
export interface Analyzer {
  analyzeAll(texts: readonly MarkedText[], options: AnalyzeOptions): Promise<Analysis[]>;
  close(): Promise<void>;
}

// The `@sdu/disambiguator/training` entry: what a recipe needs to compute the inputs of the models.

export { type BuildOptions, buildSenseIndex, type LabelledUsage } from "./build-sense-index.js";
export { contextOf } from "./context.js";
export { ContextReader } from "./context-reader.js";
export { describeCandidates, type Summary } from "./examples/example-features.js";
export {
  type EncoderSpec,
  EXAMPLE_RANKER_FORMAT,
  type ExampleRankerMeta,
  indexExamples,
  summarizeAll,
} from "./examples/example-ranker.js";
export { WordEvidence } from "./examples/word-evidence.js";
export { type Gloss, indexGlosses } from "./gloss-index.js";
export { SENSE_RANKER_FORMAT, type SenseRankerMeta } from "./load-disambiguator.js";
export type { RegisterData } from "./register.js";
export { SenseLister } from "./sense-features.js";
export { type Sense, SenseIndex } from "./sense-index.js";

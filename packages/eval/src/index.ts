export { type BiocDocument, parseBioc } from "./bioc.js";
export { type BootstrapOptions, bootstrap, type Interval } from "./bootstrap.js";
export type { Counts, Score } from "./counts.js";
export {
  type DisambiguationInput,
  type DisambiguationScore,
  listOutcomes,
  type Outcome,
  scoreDisambiguation,
  scoreOutcomes,
} from "./disambiguation-score.js";
export {
  countIdentification,
  type IdentificationInput,
  type IdentificationScore,
  type SentenceCounts,
  scoreIdentification,
  scoreSentences,
} from "./identification-score.js";
export { type Pair, type PairResult, pairKey, scorePairs } from "./pair-score.js";
export {
  parseSciAd,
  parseSciAdDictionary,
  parseSciAdPredictions,
  type SciAdExample,
  type SciAdPrediction,
} from "./sciad.js";
export {
  parseSciAi,
  parseSciAiPredictions,
  type SciAiExample,
  type SciAiPrediction,
} from "./sciai.js";

export { type BiocDocument, parseBioc } from "./bioc.js";
export type { Counts, Score } from "./counts.js";
export { type Pair, type PairResult, pairKey, scorePairs } from "./pair-score.js";

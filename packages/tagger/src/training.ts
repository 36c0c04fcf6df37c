// The `@sdu/tagger/training` entry: what a recipe needs to compute the inputs of the models.

export { COMPACT_FORMAT, type CompactMeta } from "./compact/compact-tagger.js";
export { COMPACT_FEATURE_SIZES, compactFeaturizer } from "./compact/features.js";
export { Lexicon, type LexiconData } from "./lexicon.js";
export { ENSEMBLE_FORMAT, type EnsembleMeta } from "./load-tagger.js";
export { splitSentencePassages } from "./pre-split.js";
export { type Alignment, alignmentOf, type Choice, listChoices } from "./ranker/candidates.js";
export { rankerFeatures } from "./ranker/features.js";
export { PairRanker, RANKER_FORMAT, type RankerMeta, spanOfRun } from "./ranker/pair-ranker.js";
export { ruleBaseline } from "./rule-baseline.js";
export { sectionsOf } from "./sections.js";
export { Tagger } from "./tagger.js";
export { pieceWindows, TRANSFORMER_FORMAT } from "./transformer-tagger.js";
export { ARTICLES, isFunctionWord } from "./word-classes.js";

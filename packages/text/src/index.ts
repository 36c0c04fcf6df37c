export { batches, slices } from "./batches.js";
export { type ErrorCode, reasonOf, SduError } from "./error.js";
export { expansionKey, meaningKey, normalExpansion, type WordKnowledge } from "./expansion.js";
export { type FolderMeta, parseFolderMeta } from "./format.js";
export { LABELS, type Label, type LabelledRun, labelRuns, runsOf } from "./labels.js";
export { Lazy } from "./lazy.js";
export { asMarkedText, type MarkedText, type Region } from "./marked-text.js";
export { memoize, memoizeInPlace } from "./memoize.js";
export { Pacer } from "./pacer.js";
export { type Random, seededRandom } from "./random.js";
export { type Sentence, sentenceRanges, splitSentences } from "./sentences.js";
export {
  isRomanNumeral,
  looksLikeShortForm,
  mayHaveInnerCapital,
  shortFormKey,
  singularShortForm,
} from "./short-form.js";
export {
  type Definition,
  detach,
  findOverlap,
  indexAt,
  overlaps,
  type Range,
  type Span,
  spanOf,
} from "./span.js";
export { hashOf, WordTable } from "./word-table.js";
export { isAlphanumeric, isHyphen, splitWords, wordBounds } from "./words.js";

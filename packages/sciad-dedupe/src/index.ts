export { type ConflictPolicy, type DedupeOptions, type Deduplicated, dedupe } from "./dedupe.js";
export { findDuplicates } from "./duplicates.js";
export { type DuplicateStatistics, duplicateStatistics, type Share } from "./statistics.js";

export { type AuxAdExample, type AuxAdKind, type AuxAdOptions, buildAuxAd } from "./auxad.js";
export { type AuxAiExample, type AuxAiOptions, buildAuxAi, findCommonShortForms } from "./auxai.js";
export { collectPairs } from "./collect-pairs.js";
export * from "./mining.js";
export { readSciAdData, readSciAdTrain, type SciAdData } from "./sciad-data.js";
export { type ScrapeOptions, scrapeAbbreviations } from "./sources/abbreviations.js";
export { type HarvestOptions, harvestArxiv, harvestSnapshot } from "./sources/arxiv.js";
export { type FetchOptions, fetchData } from "./sources/fetch-data.js";
export type { ClientOptions } from "./sources/polite-client.js";

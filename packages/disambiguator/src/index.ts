export { type BuildOptions, buildSenseIndex, type LabelledUsage } from "./build-sense-index.js";
export type { Usage } from "./context.js";
export { type DictionaryEntry, parseDictionary } from "./dictionary.js";
export type { Alternative, Answer, DisambiguateOptions, Disambiguator } from "./disambiguator.js";
export { type DisambiguatorOptions, loadDisambiguator } from "./load-disambiguator.js";
export { type Sense, SenseIndex } from "./sense-index.js";

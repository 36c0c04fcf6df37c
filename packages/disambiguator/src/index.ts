export type { Alternative, Answer } from "./answer.js";
export type { Usage } from "./context.js";
export { type DictionaryEntry, parseDictionary } from "./dictionary.js";
export {
  checkMinConfidence,
  type DisambiguateOptions,
  type Disambiguator,
} from "./disambiguator.js";
export { type Example, type ExampleQuery, fromTokens } from "./examples/example.js";
export { ExampleIndex } from "./examples/example-index.js";
export {
  type ExampleRanker,
  type ExampleRankerOptions,
  loadExampleRanker,
} from "./examples/example-ranker.js";
export type { ChooseOptions, ExampleAnswer } from "./examples/rules.js";
export { type LearnedMeaning, readLearnedGlossary } from "./learned/glossary.js";
export { type IndexWriter, openIndexWriter } from "./learned/index-writer.js";
export { type DisambiguatorOptions, loadDisambiguator } from "./load-disambiguator.js";

// The `@sdu/aux-data/mining` entry: examples from any corpus, without the clients of the data sources.

export { hideDefinition } from "./hide-definition.js";
export {
  type AcronymPair,
  type Corpus,
  type CorpusDocument,
  type MinedDocument,
  mineDefinitions,
} from "./mine.js";
export { type SenseExample, senseExamples } from "./sense-examples.js";

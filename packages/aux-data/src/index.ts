export { type AuxAiExample, type AuxAiOptions, buildAuxAi } from "./auxai.js";
export { hideDefinition } from "./hide-definition.js";
export {
  type AcronymPair,
  type Corpus,
  type CorpusDocument,
  type MinedDocument,
  mineDefinitions,
} from "./mine.js";
export { type SenseExample, senseExamples } from "./sense-examples.js";

// The `@sdu/disambiguator/training` entry: what a recipe needs to compute the inputs of the models.
export { contextOf } from "./context.js";
export { SENSE_RANKER_FORMAT, type SenseRankerMeta } from "./load-disambiguator.js";
export { listSenseOptions } from "./sense-features.js";

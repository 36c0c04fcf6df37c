export type { Storage } from "./matrix.js";
export {
  type Entries,
  type Hit,
  type IndexOptions,
  type Query,
  type SearchOptions,
  VectorIndex,
} from "./vector-index.js";
export { type Tally, tally, type VoteOptions, vote } from "./vote.js";

export { openFolderStore } from "./folder-store.js";
export type { Storage } from "./matrix.js";
export type { Hit, Query, SearchOptions } from "./query.js";
export type { Entries, IndexOptions } from "./rows.js";
export { VectorIndex } from "./vector-index.js";
export type { Source, StoreOptions, VectorStore } from "./vector-store.js";
export { type Tally, tally, type VoteOptions, vote } from "./vote.js";

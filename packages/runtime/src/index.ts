export { downloadModel, type HubOptions, saveWhole } from "./hub.js";
export { damagedModelFile, readModelFile, readModelJson, readModelMeta } from "./model-folder.js";
export { rankOptions } from "./option-ranker.js";
export { openSession, type Session, type SessionOptions, type Tensor } from "./session.js";
export { createWordPieces, loadWordPieces, type WordPieces } from "./word-pieces.js";

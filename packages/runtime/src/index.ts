export { batchByLength } from "./batching.js";
export { cacheFolder, downloadModel, type HubOptions, saveWhole } from "./hub.js";
export {
  damagedModelFile,
  MODEL_FORMAT,
  modelKind,
  readModelFile,
  readModelJson,
  readModelMeta,
} from "./model-folder.js";
export { rankOptions } from "./option-ranker.js";
export { openSession, type Session, type SessionOptions, type Tensor } from "./session.js";
export {
  loadTransformerInputs,
  openTransformer,
  type Transformer,
  type TransformerInputs,
  transformerFolder,
} from "./transformer.js";
export type { Piece } from "./word-pieces.js";
export { createWordPieces, loadWordPieces, type WordPieces } from "./word-pieces.js";

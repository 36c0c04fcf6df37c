export { batchByLength } from "./batching.js";
export { checkDevice, DEVICES, type Device, type DeviceOptions } from "./device.js";
export { cacheFolder, type HubOptions } from "./hub.js";
export {
  damagedModelFile,
  MODEL_FORMAT,
  modelKind,
  readModelFile,
  readModelJson,
  readModelMeta,
} from "./model-folder.js";
export { rankOptions } from "./option-ranker.js";
export { packTokenizer } from "./plain-pieces.js";
export { saveWhole } from "./save-whole.js";
export {
  createSession,
  disableTelemetry,
  openSession,
  type Session,
  type Tensor,
} from "./session.js";
export {
  loadTransformerInputs,
  openTransformer,
  type Transformer,
  type TransformerInputs,
  transformerFolder,
} from "./transformer.js";
export { createWordPieces, type Piece, type WordPieces } from "./word-pieces.js";

export type { Encoder, EncoderInput, FocusedText } from "./encoder.js";
export { ensembleEncoder } from "./ensemble.js";
export { readGloveVectors } from "./glove.js";
export { type EncoderOptions, loadEncoder } from "./load-encoder.js";
export { fitSif, type WordVectors } from "./sif.js";
export { staticEncoder } from "./static-encoder.js";
export { type StaticModel, saveStaticModel } from "./static-model.js";

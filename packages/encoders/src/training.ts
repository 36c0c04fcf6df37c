// The `@sdu/encoders/training` entry: what a recipe needs to compute the inputs of the models.
export { PLACE_COUNT, placeWords } from "./places.js";
export { quantize, readStaticModel } from "./static-model.js";
export { piecesAround, TRANSFORMER_FORMAT } from "./transformer-encoder.js";

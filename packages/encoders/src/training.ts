// The `@sdu/encoders/training` entry: what a recipe needs to compute the inputs of the models.
export { focused } from "./encoder.js";
export { PLACE_COUNT, placeWords } from "./places.js";
export { quantize, readStaticModel } from "./static-model.js";
export { piecesAround } from "./transformer-encoder.js";

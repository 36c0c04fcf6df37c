// What the lazily loaded readers share with the code that always loads. Because they all import it
// from here, the build keeps it in one file rather than seven, each of which would delay start-up.
export { type Bytes, peek } from "./bytes.js";
export { asUtf8, decode } from "./decode.js";
export { unsupported } from "./formats.js";
export { textFields } from "./json-document.js";
export { elementCounter, MAX_BYTES, MAX_DEPTH, tooDeep, tooLarge } from "./limits.js";
export { floorIndex, locator } from "./locate.js";
export { readText } from "./read-file.js";
export {
  countLines,
  delimitersOf,
  invalidTable,
  parserOptions,
  type RawRow,
  tooManyCells,
} from "./table.js";

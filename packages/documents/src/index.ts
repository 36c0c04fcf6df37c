export type { Document, Origin, ReadOptions, SourceMap } from "./document.js";
export type { JsonRecord } from "./json-lines.js";
export { locator, type Position } from "./locate.js";
export { readDocumentBatches, readDocuments } from "./read-documents.js";
export { readRecords, readText } from "./read-file.js";
export type { Input } from "./sources.js";
export { parseTable, type TableRow } from "./table.js";

export type { Document, ReadOptions } from "./document.js";
export { readDocuments } from "./read-documents.js";
export type { Input } from "./sources.js";

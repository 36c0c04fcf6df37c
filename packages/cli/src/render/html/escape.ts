import { printable, printableLines } from "../../printable.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const withEntities = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]!);

/** A name or a phrase, for an element or an attribute in double quotes. */
export function escapePhrase(text: string): string {
  return withEntities(printable(text));
}

/** Running text, which keeps its lines. */
export function escapeLines(text: string): string {
  return withEntities(printableLines(text));
}

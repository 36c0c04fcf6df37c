import type { LocatedFinding } from "@sdu/acronyms";
import type { Position } from "@sdu/documents";
import { printable } from "../printable.js";

/** One `file:line:column` line for each finding, which editors and terminals turn into links. */
export async function* text(findings: AsyncIterable<LocatedFinding>): AsyncGenerator<string> {
  for await (const finding of findings) {
    const { file, id, line, column, page, message, definition, rule } = finding;
    const place =
      line === undefined ? (page === undefined ? "" : `: page ${page}`) : `:${line}:${column ?? 1}`;
    const document = id === undefined || id === `${file}:${line}` ? "" : ` (${id})`;
    yield `${printable(`${file}${place}:${document} ${message}${pointer(definition)} [${rule}]`)}\n`;
  }
}

function pointer({ line, page }: Position = {}): string {
  if (line !== undefined) return ` See line ${line}.`;
  return page === undefined ? "" : ` See page ${page}.`;
}

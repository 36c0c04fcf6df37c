import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");

/** A fenced block of code. */
export interface Snippet {
  /** Its page, from the top of the repository. */
  readonly page: string;
  /** The line of its opening fence. */
  readonly line: number;
  readonly code: string;
}

/** The files that snippets may read from their working folder. */
export const SNIPPET_FILES: Record<string, Uint8Array> = {
  "examples/sample.txt": readFileSync(join(ROOT, "examples/sample.txt")),
};

function pagesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (/^(\..*|node_modules|dist|fixtures|api|CHANGELOG\.md)$/.test(entry.name)) return [];
    return entry.isDirectory() ? pagesIn(path) : path.endsWith(".md") ? [path] : [];
  });
}

/** The blocks of one language in every README and page of the docs. */
export function readSnippets(language: "ts" | "js" | "sh"): Snippet[] {
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return pagesIn("").flatMap((page) => {
    const text = readFileSync(join(ROOT, page), "utf8");
    return [...text.matchAll(block)].map(({ 1: code, index }) => ({
      page,
      line: text.slice(0, index).split("\n").length,
      code: code!,
    }));
  });
}

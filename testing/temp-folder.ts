import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder with these files, removed when the test ends. Returns a function from names to paths. */
export function tempFolder(
  files: Record<string, string | Uint8Array> = {},
): (name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "sdu-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return (name = "") => join(folder, name);
}

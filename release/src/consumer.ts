import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./packages.js";

/** A snippet as a `.cts` file would hold it: that has no top-level await. */
function wrapped(snippet: string): string {
  const { statements } = ts.createSourceFile("", snippet, ts.ScriptTarget.Latest);
  const end = statements.findLast(ts.isImportDeclaration)?.end ?? 0;
  return `${snippet.slice(0, end)}\nvoid (async () => {${snippet.slice(end)}\n})();\n`;
}

/** Writes a TypeScript snippet into a project twice, as an ES module and as CommonJS. */
export function writeConsumers(folder: string, name: string, snippet: string): [string, string] {
  const files: [string, string] = [join(folder, `${name}.mts`), join(folder, `${name}.cts`)];
  writeFileSync(files[0], snippet);
  writeFileSync(files[1], wrapped(snippet));
  return files;
}

/** Node16 is the strictest mode: it lets CommonJS use only CommonJS declarations. */
const OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.Node16,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  strict: true,
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
};

/** Node's and the language's declarations, whose parsing is most of a small program's time. */
const shared = new Map<string, ts.SourceFile | undefined>();

/** Compiles files beside themselves, and returns the errors in them and in our declarations. */
export function compile(files: readonly string[]): string[] {
  const host = ts.createCompilerHost(OPTIONS);
  const program = ts.createProgram(files, OPTIONS, {
    ...host,
    getSourceFile(name, ...rest): ts.SourceFile | undefined {
      if (!name.startsWith(ROOT)) return host.getSourceFile(name, ...rest);
      if (!shared.has(name)) shared.set(name, host.getSourceFile(name, ...rest));
      return shared.get(name);
    },
  });
  for (const file of files) program.emit(program.getSourceFile(file));
  return program
    .getSourceFiles()
    .filter(({ fileName }) => files.includes(fileName) || fileName.includes("node_modules/@sdu/"))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    );
}

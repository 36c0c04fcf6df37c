import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** One use of another module. */
export interface Import {
  readonly file: string;
  /** As written. Of a template, it is the part before the first placeholder. */
  readonly specifier: string;
  /** Whether it is gone from the built JavaScript. */
  readonly isType: boolean;
}

const LOADER = /^(import|require|createRequire\(.*\)|import\.meta)(\.resolve)?$/s;

function specifierOf(node: ts.Node): [ts.Node | undefined, isType: boolean] | undefined {
  if (ts.isImportDeclaration(node)) return [node.moduleSpecifier, !!node.importClause?.isTypeOnly];
  if (ts.isExportDeclaration(node)) return [node.moduleSpecifier, node.isTypeOnly];
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
    return [node.argument.literal, true];
  }
  if (ts.isCallExpression(node) && LOADER.test(node.expression.getText())) {
    return [node.arguments[0], false];
  }
  return undefined;
}

function importsOf(file: string): Import[] {
  const imports: Import[] = [];
  const visit = (node: ts.Node): void => {
    const [name, isType = false] = specifierOf(node) ?? [];
    const literal = name && ts.isTemplateExpression(name) ? name.head : name;
    if (literal && (ts.isStringLiteralLike(literal) || ts.isTemplateHead(literal))) {
      imports.push({ file, specifier: literal.text, isType });
    }
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  return imports;
}

/** The static, lazy and `require`d imports in a package's `src/`, tests included. */
export function readImports(folder: string): Import[] {
  const source = join(folder, "src");
  if (!existsSync(source)) return [];
  return readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .flatMap((name) => importsOf(join(source, name)));
}

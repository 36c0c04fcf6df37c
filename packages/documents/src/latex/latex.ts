import { decode } from "../core.js";
import type { Extracted, ReadContext } from "../document.js";
import { finishSource } from "../markup/finish.js";
import { findDeclarations } from "./declarations.js";
import { parseLatex } from "./parse.js";
import { Printer } from "./printer.js";
import { withProject } from "./project.js";

/** The prose of a LaTeX file. The files that it brings in lend their declarations, not their text. */
export async function readLatex(bytes: Buffer, context: ReadContext): Promise<Extracted> {
  const source = await decode(bytes, context);
  const nodes = parseLatex(source, context.name);
  const own = findDeclarations(nodes);
  const printer = new Printer(context.name, source.length, await withProject(nodes, own, context));
  printer.printFile(nodes, own.entries);
  return finishSource(printer.prose, source);
}

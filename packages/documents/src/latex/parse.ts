import { MAX_DEPTH, tooDeep } from "../core.js";

/** A piece of LaTeX at the offset `at`. A mark is `[`, `]`, `&`, a parameter or a blank line. */
export type Node = { readonly at: number } & (
  | { readonly kind: "text" | "mark" | "maths" | "code" | "command"; readonly text: string }
  | { readonly kind: "group"; readonly text: ""; readonly nodes: readonly Node[] }
);

export const BLANK_LINE = "\n\n";

const TOKEN =
  /\\(?:[a-zA-Z@]+\*?|[\s\S]|$)|%[^\r\n]*|(?:\r\n?|\n)[ \t]*|\$\$?|#\d|-{2,3}|``|''|[^\\%\r\n$#{}[\]&~`'-]+|[\s\S]/y;
/** A comment takes its line's end with it, unless a blank line follows. */
const AFTER_COMMENT = /(?:\r\n|\r(?!\n)|\n)[ \t]*(?![ \t\r\n])/y;
const IN_MATHS = /\\[\s\S]|%[^\r\n]*|\$|\n[ \t\r]*\n|$/g;
const VERBATIM_BLOCK =
  /\s*\{((?:[BL]?[vV]erbatim|lstlisting|minted|comment|filecontents|alltt|CCSXML|code|Highlighting)\*?)\}/y;
const VERBATIM_COMMANDS: ReadonlyMap<string, RegExp> = new Map([
  ["verb", /(\S).{0,500}?\1/y],
  ["lstinline", /(?:\[[^\]\n]{0,200}\])?(?:\{.{0,500}?\}|(\S).{0,500}?\1)/y],
  ["mintinline", /\{\w+\}(?:\{.{0,500}?\}|(\S).{0,500}?\1)/y],
  ["url", /\{[^{}\n]{0,2000}\}/y],
  ["href", /\{[^{}\n]{0,2000}\}/y],
]);
const LIGATURES: ReadonlyMap<string, string> = new Map([
  ["--", "–"],
  ["---", "—"],
  ["``", "“"],
  ["''", "”"],
  ["`", "‘"],
  ["~", " "],
]);

/**
 * Splits LaTeX into commands, groups and text, in linear time. It takes an unmatched brace or dollar
 * in its stride. latex-utensils refuses those, and takes exponential time over unclosed brackets.
 */
export function parseLatex(source: string, name: string): Node[] {
  const open: { at: number; nodes: Node[] }[] = [{ at: 0, nodes: [] }];
  let end = 0;
  const take = (pattern: RegExp | undefined): RegExpExecArray | null => {
    if (!pattern) return null;
    pattern.lastIndex = end;
    const found = pattern.exec(source);
    if (found) end = pattern.lastIndex;
    return found;
  };

  function command(text: string, at: number): Node | undefined {
    const environment = text === "begin" ? take(VERBATIM_BLOCK)?.[1] : undefined;
    if (environment) {
      const closing = `\\end{${environment}}`;
      const found = source.indexOf(closing, end);
      end = found < 0 ? source.length : found + closing.length;
      return { kind: "mark", text: BLANK_LINE, at };
    }
    if (!take(VERBATIM_COMMANDS.get(text.replace("*", "")))) return { kind: "command", text, at };
    return text === "href" ? undefined : { kind: "code", text: "", at };
  }

  function maths(dollars: string, at: number): Node {
    const start = end;
    let found = take(IN_MATHS)!;
    while (/^[\\%]/.test(found[0])) found = take(IN_MATHS)!;
    if (found[0] !== "$") {
      end = start;
      return { kind: "text", text: dollars, at };
    }
    if (dollars === "$$" && source[end] === "$") end++;
    return { kind: "maths", text: source.slice(start, found.index), at };
  }

  while (end < source.length) {
    const at = end;
    const token = take(TOKEN)![0];
    let node: Node | undefined;
    if (token[0] === "%") take(AFTER_COMMENT);
    else if (token[0] === "\\") node = command(token.slice(1), at);
    else if (token[0] === "$") node = maths(token, at);
    else if (token === "{") {
      if (open.push({ at, nodes: [] }) > MAX_DEPTH) throw tooDeep(name);
    } else if (token === "}") {
      if (open.length > 1) node = { kind: "group", text: "", ...open.pop()! };
    } else if (/^[\r\n]/.test(token) && /[\r\n]/.test(source[end] ?? ""))
      node = { kind: "mark", text: BLANK_LINE, at };
    else if (/^(?:[[\]&]|#\d)$/.test(token)) node = { kind: "mark", text: token, at };
    else node = { kind: "text", text: LIGATURES.get(token) ?? token, at };
    if (node) open.at(-1)!.nodes.push(node);
  }
  // A group that never closes is no argument, or its command could hide the rest of the file.
  return open.flatMap(({ nodes }) => nodes);
}

/** Whether a file is a whole document, rather than a part of one. */
export function isMain(nodes: readonly Node[]): boolean {
  return nodes.some(
    ({ kind, text }, index) =>
      kind === "command" && text === "begin" && isNamed(nodes[index + 1], "document"),
  );
}

function isNamed(node: Node | undefined, name: string): boolean {
  return node?.kind === "group" && node.nodes[0]?.text === name;
}

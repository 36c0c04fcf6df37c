import { Cursor, isMark, nameOf } from "./cursor.js";
import type { Node } from "./parse.js";

type Nodes = readonly Node[];

/** What `\gls` and its kin print for a key. A glossary's plain term has no long form. */
export interface Entry {
  readonly short: Nodes;
  readonly long?: Nodes;
  readonly shortPlural?: Nodes;
  readonly longPlural?: Nodes;
}

/** A command that a document defines. With a `fallback`, its first parameter is optional. */
export interface Macro {
  readonly parameters: number;
  readonly fallback?: Nodes;
  readonly body: Nodes;
}

export interface Declarations {
  readonly entries: Map<string, Entry>;
  readonly macros: Map<string, Macro>;
  /** The paths that `\input` and its kin name. */
  readonly inputs: string[];
}

/** Commands of TeX programming, whose effect cannot be told without running TeX. */
const PROGRAMMING =
  /@|^(?:if|[egx]?def$|let$|csname$|expandafter$|(?:re)?newcommand|catcode$|the$)/;

function isPlain(body: Nodes, name: string): boolean {
  return body.every((node) =>
    node.kind === "group"
      ? isPlain(node.nodes, name)
      : node.kind !== "command" || !(node.text === name || PROGRAMMING.test(node.text)),
  );
}

/** The values of a list like `short = CNN, long = {…}`. */
function keyValues(nodes: Nodes = []): Map<string, Nodes> {
  const values = new Map<string, Node[]>();
  let key = "";
  let value: Node[] | undefined;
  const addText = (text: string, at: number): void => {
    const equals = value ? -1 : text.indexOf("=");
    if (value) value.push({ kind: "text", text, at });
    else if (equals < 0) key += text;
    else {
      value = [{ kind: "text", text: text.slice(equals + 1), at: at + equals + 1 }];
      values.set((key + text.slice(0, equals)).trim(), value);
    }
  };
  for (const node of nodes) {
    if (node.kind !== "text") value?.push(node);
    else {
      for (const { 0: piece, index } of node.text.matchAll(/,|[^,]+/g)) {
        if (piece === ",") [key, value] = ["", undefined];
        else addText(piece, node.at + index);
      }
    }
  }
  return new Map([...values].map(([name, list]) => [name, trimNodes(list)]));
}

function trimNodes(nodes: Nodes): Nodes {
  const isBlank = (node: Node): boolean => node.kind === "text" && !node.text.trim();
  const kept = nodes.slice(
    nodes.findIndex((node) => !isBlank(node)),
    nodes.findLastIndex((node) => !isBlank(node)) + 1,
  );
  return kept.map((node, index) => {
    if (node.kind !== "text") return node;
    const text = index === 0 ? node.text.trimStart() : node.text;
    const at = node.at + node.text.length - text.length;
    return { ...node, text: index === kept.length - 1 ? text.trimEnd() : text, at };
  });
}

function takeEntry(command: string, cursor: Cursor): [key: Nodes | undefined, Partial<Entry>] {
  const options = keyValues(cursor.option());
  const key = cursor.group();
  if (/^new(?:acronym|abbreviation)$/.test(command)) {
    const [short, long] = cursor.arguments(2);
    const shortPlural = options.get("shortplural") ?? options.get("plural");
    return [key, { short, long, shortPlural, longPlural: options.get("longplural") }];
  }
  if (command === "DeclareAcronym" || command === "newglossaryentry") {
    const values = keyValues(cursor.group());
    const short = values.get("short") ?? values.get("text") ?? values.get("name") ?? key;
    const isAcronym = /acronym/.test(nameOf(values.get("type")));
    const long = values.get("long") ?? (isAcronym ? values.get("description") : undefined);
    const shortPlural = values.get("short-plural-form") ?? values.get("plural");
    return [key, { short, long, shortPlural, longPlural: values.get("long-plural-form") }];
  }
  const [short, long] = [cursor.option(), cursor.group()];
  return command.endsWith("plural")
    ? [key, { shortPlural: short, longPlural: long }]
    : [key, { short: short ?? key, long }];
}

function takeMacro(command: string, cursor: Cursor): [name: string, Macro | undefined] {
  const name = nameOf(cursor.group()) || (cursor.next()?.text ?? "");
  let parameters = Number(nameOf(cursor.option())) || 0;
  const fallback = cursor.option();
  while (command.endsWith("def") && isMark(cursor.peek(), `#${parameters + 1}`)) {
    cursor.next();
    parameters++;
  }
  // A \def may have delimiters before its body, and then it is not expanded.
  const isDelimited = command.endsWith("def") && cursor.peek()?.kind !== "group";
  for (let left = 20; isDelimited && left > 0 && cursor.peek()?.kind !== "group"; left--)
    cursor.next();
  const body = cursor.group();
  const isUsable = body && !isDelimited && isPlain(body, name);
  return [name, isUsable ? { parameters, fallback, body } : undefined];
}

const ENTRY =
  /^(?:new(?:acronym|abbreviation|glossaryentry)|DeclareAcronym|(?:acro|acrodef|newacro)(?:plural)?)$/;
const MACRO = /^(?:(?:new|renew|provide)command|DeclareRobustCommand|[egx]?def)$/;

/** If `command` declares something, takes its arguments, notes it in `found`, and returns true. */
export function takeDeclaration(command: string, cursor: Cursor, found?: Declarations): boolean {
  if (ENTRY.test(command)) {
    const [key, parts] = takeEntry(command, cursor);
    const { short, ...rest } = { ...found?.entries.get(nameOf(key)), ...parts };
    if (short && !nameOf(key).includes("#")) found?.entries.set(nameOf(key), { short, ...rest });
  } else if (MACRO.test(command)) {
    const [name, macro] = takeMacro(command, cursor);
    if (macro) found?.macros.set(name, macro);
  } else if (/^(?:input|include|subfile|loadglsentries)$/.test(command)) {
    const path = nameOf(cursor.arguments(1)[0]);
    if (path) found?.inputs.push(path);
  } else if (command === "documentclass") {
    const [main, kind] = [nameOf(cursor.option()), nameOf(cursor.group())];
    if (kind === "subfiles") found?.inputs.push(main);
  } else return false;
  return true;
}

/** All that a file declares. An acronym may be used before its declaration, so these come first. */
export function findDeclarations(nodes: Nodes): Declarations {
  const found: Declarations = { entries: new Map(), macros: new Map(), inputs: [] };
  const search = (cursor: Cursor): void => {
    for (let node = cursor.next(); node; node = cursor.next()) {
      if (node.kind === "group") search(new Cursor(node.nodes));
      else if (node.kind === "command") takeDeclaration(node.text.replace("*", ""), cursor, found);
    }
  };
  search(new Cursor(nodes));
  return found;
}

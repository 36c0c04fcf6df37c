import { type Range, SduError } from "@sdu/text";
import { MAX_DEPTH, tooDeep } from "../core.js";
import { wordPart } from "../markup/maths.js";
import { isNoteMark, Prose } from "../markup/prose.js";
import {
  ACCENTS,
  CITATION,
  HEADINGS,
  OMITTED_COMMANDS,
  SILENT,
  SYMBOLS,
  type Use,
  useOf,
} from "./commands.js";
import { Cursor, isMark, nameOf } from "./cursor.js";
import { type Declarations, type Macro, takeDeclaration } from "./declarations.js";
import { Environments } from "./environments.js";
import { BLANK_LINE, isMain, type Node } from "./parse.js";

type Nodes = readonly Node[];

/** How many nodes and characters macros may add: this, and as much again for each 100 kB. */
const EXPANSION_ALLOWANCE = 1_000_000;

/** Nodes as if they stood at `at`, with `values` in place of their parameters. */
function placed(nodes: Nodes, at: number, values: readonly Nodes[] = []): Node[] {
  return nodes.map((node): Node => {
    if (node.kind === "group") return { ...node, at, nodes: placed(node.nodes, at, values) };
    if (node.kind !== "mark" || node.text[0] !== "#") return { ...node, at };
    return { kind: "group", text: "", at, nodes: values[Number(node.text[1]) - 1] ?? [] };
  });
}

function endsTypewriter(node: Node | undefined): boolean {
  if (node?.kind === "command") return /^(?:begin|end|item|rm\w*|normalfont|\\)$/.test(node.text);
  return !node || isMark(node, BLANK_LINE) || isMark(node, "&");
}

/** Writes what a LaTeX file prints, as far as that can be told without running TeX. */
export class Printer {
  readonly prose = new Prose();
  readonly #name: string;
  readonly #declarations: Declarations;
  readonly #environments = new Environments(this.prose);
  /** The keys that have been spelled out, and where each key was first used. */
  readonly #defined = new Set<string>();
  readonly #used = new Map<string, number>();
  readonly #footnotes: Nodes[] = [];
  #allowance: number;
  #depth = 0;
  #expansions = 0;
  /** What to do to the next text: the effect of a command before it. */
  #change: ((text: string) => string) | undefined;
  #lastText = "";

  /** `size` is the length of the file called `name`. */
  constructor(name: string, size: number, declarations: Declarations) {
    this.#name = name;
    this.#declarations = declarations;
    this.#allowance = EXPANSION_ALLOWANCE * (1 + size / 100_000);
  }

  /** Prints a whole file, and then a glossary of what it left undefined of its `own` or used keys. */
  printFile(nodes: Nodes, own: ReadonlyMap<string, unknown>): void {
    if (isMain(nodes)) this.#environments.startPreamble();
    this.#print(nodes);
    this.#environments.closeAll();
    this.#endParagraph();
    const typed = new Set(
      this.#declarations.entries.size ? String(this.prose).split(/[^\w-]+/) : [],
    );
    const glossary = this.prose.range(() => {
      for (const [key, { short, long }] of this.#declarations.entries) {
        if (!long || this.#defined.has(key)) continue;
        if (!own.has(key) && !this.#used.has(key) && !typed.has(nameOf(short))) continue;
        const block = (form: Nodes): Range =>
          this.prose.block(() =>
            this.#print(own.has(key) ? form : placed(form, this.#used.get(key) ?? 0)),
          );
        this.prose.definitions.push({ shortForm: block(short), longForm: block(long) });
      }
    });
    this.prose.regions.push({ kind: "glossary", ...glossary });
  }

  #print(nodes: Nodes = []): void {
    if (++this.#depth > MAX_DEPTH) throw tooDeep(this.#name);
    const cursor = new Cursor(nodes);
    for (let node = cursor.next(); node; node = cursor.next()) {
      if (this.#expansions > 0) this.#spend(1 + node.text.length);
      if (node.kind === "command") this.#command(node.text.replace("*", ""), node.at, cursor);
      else if (isMark(node, BLANK_LINE)) this.#endParagraph();
      else if (this.#environments.isHidden) continue;
      else if (node.kind === "group") this.#print(node.nodes);
      else if (node.kind === "code") this.prose.omit(node.at);
      else if (node.kind === "maths") this.#maths(node.text, node.at, cursor);
      else if (isMark(node, "&")) this.#environments.endCell();
      else this.#write(node.text, node.at);
    }
    this.#depth--;
  }

  #write(text: string, at: number): void {
    const change = this.#change;
    this.#change = undefined;
    this.#lastText = text;
    const changed = change ? change(text) : text;
    this.prose.write(changed, at + Math.max(0, text.length - changed.length));
  }

  #maths(text: string, at: number, cursor: Cursor): void {
    const printed = wordPart(text, this.#lastText === "-" || cursor.peek()?.text === "-");
    if (printed) this.#write(printed, at + 1);
    else this.prose.omit(at);
  }

  #endParagraph(): void {
    this.#environments.endParagraph();
    this.prose.separate();
    for (const note of this.#footnotes.splice(0)) this.prose.block(() => this.#print(note));
  }

  #command(name: string, at: number, cursor: Cursor): void {
    if (takeDeclaration(name, cursor) || this.#environments.take(name, cursor, at)) return;
    const use = useOf(name);
    const level = HEADINGS.indexOf(name);
    const macro = this.#declarations.macros.get(name);
    if (macro && !use && level < 0 && !SILENT.has(name)) this.#expand(macro, at, cursor);
    else if (name === "title" || name === "abstract") {
      // These may stand in the preamble.
      const range = this.#environments.reveal(() => this.#block(cursor.arguments(1)[0]));
      if (name === "title") this.prose.headings.push({ ...range, level });
      else this.prose.regions.push({ kind: "abstract", ...range });
    } else if (this.#environments.isHidden) return;
    else if (use) this.#use(use, nameOf(cursor.arguments(1)[0]), at);
    else if (level >= 0)
      this.prose.headings.push({ ...this.#block(cursor.arguments(1)[0]), level });
    else this.#builtIn(name, at, cursor);
  }

  #block(nodes: Nodes | undefined): Range {
    return this.prose.block(() => this.#print(nodes));
  }

  #builtIn(name: string, at: number, cursor: Cursor): void {
    const { prose } = this;
    if (SILENT.has(name)) {
      if (name === "cmidrule" && cursor.peek()?.kind === "text") cursor.next();
      cursor.arguments(SILENT.get(name)!);
      if (SILENT.get(name) === 0 && /^(?!xspace)\w/.test(name)) this.#eatSpace(cursor);
    } else if (SYMBOLS.has(name) || !name.trim()) {
      this.#write(SYMBOLS.get(name) ?? " ", at);
      if (/^\p{L}$/u.test(SYMBOLS.get(name) ?? "")) this.#eatSpace(cursor);
    } else if (ACCENTS.has(name)) {
      const accent = ACCENTS.get(name);
      this.#change = (text) => text.replace(/^ *(\p{L})/u, (_, l) => (l + accent).normalize());
    } else if (CITATION.test(name)) {
      cursor.arguments(1);
      prose.dropSpace();
    } else if (OMITTED_COMMANDS.has(name)) {
      cursor.arguments(1);
      prose.omit(at);
    } else if (name === "footnote" || name === "footnotetext" || name === "thanks") {
      this.#footnotes.push(cursor.arguments(1)[0] ?? []);
    } else if (name === "item" || name === "bibitem") {
      const label = cursor.option();
      if (name === "bibitem") cursor.group();
      this.#environments.startItem(() => name === "item" && this.#print(label));
    } else if (name === "caption") this.#block(cursor.arguments(1)[0]);
    else if (name === "par") this.#endParagraph();
    else if (name === "newline" || name === "linebreak") prose.separate("\n");
    else if (name === "texorpdfstring") this.#print(cursor.arguments(2)[0]);
    else if (name === "textsuperscript") {
      const raised = cursor.group();
      if (!isNoteMark(nameOf(raised))) this.#print(raised);
    } else if (name === "tt" || name === "ttfamily") {
      prose.omit(at);
      while (!endsTypewriter(cursor.peek())) cursor.next();
    } else if (name === "textsc") {
      this.#change = (text) => (/^[a-z]{2,8}$/.test(text) ? text.toUpperCase() : text);
    } else this.#unknown(at, cursor);
  }

  /** TeX drops the space after a command's name, as in `({\em word})`. */
  #eatSpace(cursor: Cursor): void {
    if (cursor.peek()?.kind === "text") this.#change ??= (text) => text.replace(/^ +/, "");
  }

  /** Most commands set their arguments in some style, and one with none prints some word. */
  #unknown(at: number, cursor: Cursor): void {
    if (isMark(cursor.peek(), "[")) cursor.option();
    const first = cursor.peek();
    if (first?.kind !== "group" || first.nodes.length === 0) this.prose.omit(at);
    while (cursor.peek()?.kind === "group") {
      if (cursor.peek() !== first) this.prose.separate(" ");
      this.#print(cursor.group());
    }
  }

  #spend(amount: number): void {
    this.#allowance -= amount;
    if (this.#allowance >= 0) return;
    const problem = `${this.#name}: its macros expand to far more text than it holds.`;
    throw new SduError("INPUT_TOO_LARGE", problem, { remedy: "Read its PDF instead." });
  }

  #printExpansion(nodes: Nodes): void {
    this.#expansions++;
    this.#spend(nodes.length);
    this.#print(nodes);
    this.#expansions--;
  }

  #expand({ parameters, fallback, body }: Macro, at: number, cursor: Cursor): void {
    const values = fallback ? [cursor.option() ?? placed(fallback, at)] : [];
    while (values.length < Math.min(parameters, 9)) values.push(cursor.group() ?? []);
    this.#printExpansion(placed(body, at, values));
  }

  #use({ form, isPlural, isCapitalized }: Use, key: string, at: number): void {
    const entry = this.#declarations.entries.get(key);
    if (!this.#used.has(key)) this.#used.set(key, at);
    const print = (singular: Nodes, plural: Nodes | undefined): Range =>
      this.prose.range(() => {
        this.#printExpansion(placed(isPlural ? (plural ?? singular) : singular, at));
        if (isPlural && !plural) this.#write("s", at);
      });
    if (isCapitalized) this.#change = (text) => text.replace(/^./, (first) => first.toUpperCase());
    if (!entry) {
      // A key is most often its acronym in lower case, perhaps behind a prefix.
      const bare = key.replace(/^\w+:/, "");
      const text = /^[a-z\d]{2,5}$/.test(bare) ? bare.toUpperCase() : bare;
      if (form === "long") this.prose.omit(at);
      else print([{ kind: "text", text, at }], undefined);
    } else if (!entry.long || form === "short" || (form === "first" && this.#defined.has(key))) {
      print(entry.short, entry.shortPlural);
    } else if (form === "long") print(entry.long, entry.longPlural);
    else {
      const isNew = !this.#defined.has(key);
      this.#defined.add(key);
      const longForm = print(entry.long, entry.longPlural);
      this.#write(" (", at);
      const shortForm = print(entry.short, entry.shortPlural);
      this.#write(")", at);
      if (isNew) this.prose.definitions.push({ shortForm, longForm });
    }
  }
}

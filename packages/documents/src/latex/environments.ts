import type { Range } from "@sdu/text";
import { MAX_DEPTH } from "../core.js";
import type { Prose } from "../markup/prose.js";
import { ENVIRONMENT_ARGUMENTS, HIDDEN_ENVIRONMENT, TABLE_ENVIRONMENT } from "./commands.js";
import { type Cursor, isMark, nameOf } from "./cursor.js";

interface Environment {
  readonly name: string;
  readonly start: number;
  /** Of a table or a list of terms. The last row is the one being written. */
  readonly rows?: Range[][];
  cellStart: number;
}

const REGIONS = new Map([
  ["abstract", "abstract"],
  ["thebibliography", "references"],
] as const) as ReadonlyMap<string, "abstract" | "references">;

/** The command that ends what each of these hides. */
const HIDING: ReadonlyMap<string, string> = new Map([
  ["[", "]"],
  ["(", ")"],
  ["iffalse", "fi"],
  ["makeatletter", "makeatother"],
]);

/** Follows `\begin` and `\end`: what is hidden, and where the cells and regions are. */
export class Environments {
  readonly #prose: Prose;
  readonly #open: Environment[] = [];
  /** The command, or the `\end{name}`, that is awaited while maths and the like are passed over. */
  #awaited: string | undefined;
  #isOutside = false;

  constructor(prose: Prose) {
    this.#prose = prose;
  }

  /** Whether what comes now is not prose. */
  get isHidden(): boolean {
    return this.#isOutside || this.#awaited !== undefined;
  }

  /** Hides what comes until the document begins. */
  startPreamble(): void {
    this.#isOutside = true;
  }

  /** Runs `action` as if it were in the document's body, even if it is in the preamble. */
  reveal<T>(action: () => T): T {
    const wasOutside = this.#isOutside;
    this.#isOutside = false;
    const result = action();
    this.#isOutside = wasOutside;
    return result;
  }

  /** If `command` opens or closes something, takes its arguments, acts on it, and returns true. */
  take(command: string, cursor: Cursor, at: number): boolean {
    const name = command === "begin" || command === "end" ? nameOf(cursor.group()) : undefined;
    if (name === "document") {
      this.#isOutside = command !== "begin";
      this.#awaited = undefined;
    } else if (this.#awaited !== undefined) {
      const isElse = command === "else" && this.#awaited === "fi";
      if (isElse || this.#awaited === (command === "end" ? `end ${name}` : command))
        this.#awaited = undefined;
      else return name !== undefined;
    } else if (this.#isOutside) return name !== undefined;
    else if (HIDING.has(command)) {
      this.#awaited = HIDING.get(command);
      if (command.length === 1) this.#prose.omit(at);
    } else if (command === "begin") this.#begin(name!, cursor, at);
    else if (command === "end") this.#end(name!);
    else if (command === "\\" || command === "tabularnewline") {
      if (isMark(cursor.peek(), "[")) cursor.option();
      this.#endRow();
    } else return false;
    return true;
  }

  /** Maths cannot hold a blank line, so any that is still open was never closed. */
  endParagraph(): void {
    if (this.#awaited?.length === 1) this.#awaited = undefined;
  }

  endCell(): void {
    const top = this.#open.at(-1);
    this.#prose.separate();
    if (!top) return;
    top.rows?.at(-1)?.push({ start: top.cellStart, end: this.#prose.length });
    top.cellStart = this.#prose.length;
  }

  /** Begins an `\item`, whose label `writeLabel` prints. */
  startItem(writeLabel: () => void): void {
    this.endCell();
    this.#open.at(-1)?.rows?.push([]);
    writeLabel();
    this.endCell();
  }

  closeAll(): void {
    while (this.#open.length > 0) this.#close();
    this.#awaited = undefined;
    this.#isOutside = false;
  }

  #endRow(): void {
    const top = this.#open.at(-1);
    if (top && TABLE_ENVIRONMENT.test(top.name)) {
      this.endCell();
      top.rows!.push([]);
    } else this.#prose.separate("\n");
  }

  #begin(name: string, cursor: Cursor, at: number): void {
    if (HIDDEN_ENVIRONMENT.test(name.replace("*", ""))) {
      this.#awaited = `end ${name}`;
      this.#prose.separate(" ");
      this.#prose.omit(at);
      return;
    }
    if (isMark(cursor.peek(), "[")) cursor.option();
    cursor.arguments(ENVIRONMENT_ARGUMENTS.get(name) ?? 0);
    this.#prose.separate();
    if (this.#open.length >= MAX_DEPTH) this.#close();
    const start = this.#prose.length;
    const hasRows = TABLE_ENVIRONMENT.test(name) || name === "description";
    this.#open.push({ name, start, cellStart: start, rows: hasRows ? [[]] : undefined });
  }

  #end(name: string): void {
    const index = this.#open.findLastIndex((environment) => environment.name === name);
    while (index >= 0 && this.#open.length > index) this.#close();
  }

  #close(): void {
    this.endCell();
    const { name, start, rows } = this.#open.pop()!;
    const range = { start, end: this.#prose.length };
    const kind = REGIONS.get(name);
    if (kind) this.#prose.regions.push({ kind, ...range });
    if (rows) this.#prose.tables.push({ ...range, rows, isList: name === "description" });
  }
}

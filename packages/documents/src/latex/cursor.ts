import { BLANK_LINE, type Node } from "./parse.js";

/** How far a `[` is followed in search of its `]`. */
const MAX_OPTION = 100;

/** Steps through nodes, and takes a command's arguments from them. */
export class Cursor {
  readonly #nodes: readonly Node[];
  #index = 0;

  constructor(nodes: readonly Node[]) {
    this.#nodes = nodes;
  }

  peek(): Node | undefined {
    return this.#nodes[this.#index];
  }

  next(): Node | undefined {
    return this.#nodes[this.#index++];
  }

  /** The content of a `{…}` that comes next. */
  group(): readonly Node[] | undefined {
    const index = this.#pastSpace();
    const node = this.#nodes[index];
    if (node?.kind !== "group") return undefined;
    this.#index = index + 1;
    return node.nodes;
  }

  /** The content of a `[…]` that comes next. */
  option(): readonly Node[] | undefined {
    const start = this.#pastSpace();
    if (!isMark(this.#nodes[start], "[")) return undefined;
    for (let end = start + 1; end < start + MAX_OPTION; end++) {
      const node = this.#nodes[end];
      if (!node || isMark(node, BLANK_LINE)) break;
      if (!isMark(node, "]")) continue;
      this.#index = end + 1;
      return this.#nodes.slice(start + 1, end);
    }
    return undefined;
  }

  /** The contents of up to `count` groups, passing over the options before each. */
  arguments(count: number): (readonly Node[])[] {
    const groups: (readonly Node[])[] = [];
    while (groups.length < count) {
      while (this.option());
      const group = this.group();
      if (!group) break;
      groups.push(group);
    }
    return groups;
  }

  #pastSpace(): number {
    let index = this.#index;
    while (this.#nodes[index]?.kind === "text" && !this.#nodes[index]!.text.trim()) index++;
    return index;
  }
}

/** Whether a node is this mark, rather than text that looks like it. */
export function isMark(node: Node | undefined, mark: string): boolean {
  return node?.kind === "mark" && node.text === mark;
}

/** The characters of an argument that is a name, such as a key or a path. */
export function nameOf(nodes: readonly Node[] | undefined): string {
  return (nodes ?? [])
    .map((node) => (node.kind === "group" ? nameOf(node.nodes) : node.text))
    .join("")
    .trim();
}

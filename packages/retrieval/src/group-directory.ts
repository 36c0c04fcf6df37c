import type { Range } from "./matrix.js";

/** Some adjacent groups, sorted by name, and how many rows each has. */
export type GroupPage = readonly [names: readonly string[], sizes: readonly number[]];

/** The first group of a page, and its first row. */
export type PageStart = readonly [name: string, row: number];

const PAGE_GROUPS = 256;

const NONE: Range = [0, 0];

/** Finds the rows of a group. It reads only the page that may hold it. */
export class GroupDirectory {
  readonly #ranges: (Map<string, Range> | undefined)[];

  constructor(
    readonly starts: readonly PageStart[],
    readonly page: (at: number) => GroupPage,
  ) {
    this.#ranges = starts.map(() => undefined);
  }

  /** Takes the group of each row, sorted. */
  static from(groups: readonly (string | undefined)[]): GroupDirectory {
    const starts: PageStart[] = [];
    const pages: [string[], number[]][] = [];
    for (const [row, group] of groups.entries()) {
      if (group === undefined) continue;
      if (group !== groups[row - 1]) {
        if (!pages.length || pages.at(-1)![0].length === PAGE_GROUPS) {
          starts.push([group, row]);
          pages.push([[], []]);
        }
        pages.at(-1)![0].push(group);
        pages.at(-1)![1].push(0);
      }
      const sizes = pages.at(-1)![1];
      sizes[sizes.length - 1]!++;
    }
    return new GroupDirectory(starts, (at) => pages[at]!);
  }

  /** The rows of a group: an empty range if there is no such group. */
  range(group: string): Range {
    let low = 0;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.starts[middle]![0] <= group) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return NONE;
    this.#ranges[low - 1] ??= this.#rangesOf(low - 1);
    return this.#ranges[low - 1]!.get(group) ?? NONE;
  }

  names(): string[] {
    return this.starts.flatMap((_, at) => this.page(at)[0]);
  }

  /** The group of each of a table's rows. */
  byRow(rows: number): (string | undefined)[] {
    const groups = new Array<string | undefined>(rows).fill(undefined);
    for (const at of this.starts.keys()) {
      for (const [name, [start, end]] of this.#rangesOf(at)) groups.fill(name, start, end);
    }
    return groups;
  }

  #rangesOf(page: number): Map<string, Range> {
    const [names, sizes] = this.page(page);
    const ranges = new Map<string, Range>();
    for (let at = 0, row = this.starts[page]![1]; at < names.length; row += sizes[at++]!) {
      ranges.set(names[at]!, [row, row + sizes[at]!]);
    }
    return ranges;
  }
}

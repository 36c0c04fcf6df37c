import { relative, resolve, sep } from "node:path";
import type { Identity, Origin } from "./inputs.js";

/** A document of the index that a run did not meet. */
export interface Unmet {
  readonly name: string;
  readonly origin: Origin;
  /** Whether the run read its origin, which therefore no longer holds it. */
  readonly wasOriginRead: boolean;
  /** Whether the run met the same text under another name. */
  readonly wasTextMet: boolean;
}

/** Compares the documents of a run with those that the index had at its start. */
export class Ledger {
  readonly #met = new Map<string, string>();
  readonly #origins = new Set<string>();

  /**
   * `saved` has the version of each document, by name. Files are named from `folder`, the index's
   * real path if it has one, so that a project can be moved or cloned together with its index.
   */
  constructor(
    private readonly saved: ReadonlyMap<string, string>,
    private readonly folder?: string,
  ) {}

  /** A document's name in the index, and what learning it does; `undefined` if this run has had it already. */
  enter(
    identity: Identity,
  ): { name: string; change: "added" | "replaced" | "unchanged" } | undefined {
    const { origin, key, version } = identity;
    this.#origins.add(String(origin));
    const [kind, place] = origin;
    const path = kind === "file" && this.folder && relative(this.folder, place);
    const parts = [kind, path ? path.replaceAll(sep, "/") : place, key];
    const first = JSON.stringify(parts);
    // Two lines of a file can have one id, and both count.
    const isTaken = (this.#met.get(first) ?? version) !== version;
    const name = isTaken ? JSON.stringify([...parts, version]) : first;
    if (this.#met.has(name)) return undefined;
    this.#met.set(name, version);
    const before = this.saved.get(name);
    return { name, change: before === version ? "unchanged" : before ? "replaced" : "added" };
  }

  *unmet(): Generator<Unmet> {
    const versions = new Set(this.#met.values());
    for (const [name, version] of this.saved) {
      if (this.#met.has(name)) continue;
      const [kind, place] = JSON.parse(name) as Origin;
      const origin: Origin = [kind, kind === "file" ? resolve(this.folder ?? "", place) : place];
      const wasOriginRead = this.#origins.has(String(origin));
      yield { name, origin, wasOriginRead, wasTextMet: versions.has(version) };
    }
  }
}

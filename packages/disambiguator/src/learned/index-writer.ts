import { join } from "node:path";
import { type Encoder, loadEncoder } from "@sdu/encoders";
import type { Source } from "@sdu/retrieval";
import { detach, shortFormKey } from "@sdu/text";
import type { LabelledUsage } from "../build-sense-index.js";
import { contextOf } from "../context.js";
import { type LearnedRow, type LearnedStore, openLearnedStore } from "./store.js";

/** A lone letter is one document's symbol, and a form with no letter is a number or a label. */
const isLearnable = (form: string): boolean => !/^.$/u.test(form) && /\p{L}/u.test(form);

/** Keeps the examples of documents in a learned index. Get one from `openIndexWriter`. */
export class IndexWriter {
  #unsaved: Source<LearnedRow>[] = [];

  constructor(
    private readonly store: LearnedStore,
    private readonly encoder: Encoder,
    private readonly signal?: AbortSignal,
  ) {}

  /** The version of each saved document, by name. */
  versions(): Promise<Map<string, string>> {
    return this.store.sources();
  }

  /**
   * Makes these the examples of the document with this name, at the next `save`. Returns how many
   * of them it keeps.
   */
  async put(
    document: { readonly name: string; readonly version: string },
    examples: readonly LabelledUsage[],
  ): Promise<number> {
    const kept = examples.filter(({ shortForm }) => isLearnable(shortFormKey(shortForm)));
    const items = kept.map(({ shortForm, expansion, source }) => ({
      shortForm: detach(shortFormKey(shortForm)),
      expansion: detach(expansion),
      source: detach(source),
    }));
    const vectors = await this.encoder.encode(kept.map(contextOf), { signal: this.signal });
    const groups = items.map(({ shortForm }) => shortForm);
    this.#unsaved.push({ name: document.name, version: document.version, items, vectors, groups });
    return kept.length;
  }

  /** Saves the documents that were put: all of them or none. */
  async save(): Promise<void> {
    await this.store.replace(this.#unsaved.splice(0), { signal: this.signal });
  }

  /** Takes saved documents out, at once. */
  remove(names: readonly string[]): Promise<void> {
    return this.store.remove(names, { signal: this.signal });
  }

  /** Frees the encoder and the connections, without saving. */
  async close(): Promise<void> {
    await Promise.all([this.store.close(), this.encoder.close()]);
  }
}

/**
 * Opens the learned index in a folder or at a `postgres://` URL for writing, and makes it if it is
 * absent. `model` is as for `loadDisambiguator`, whose option `index` reads it.
 */
export async function openIndexWriter(
  place: string,
  options: { model?: string; signal?: AbortSignal } = {},
): Promise<IndexWriter> {
  const { model, signal } = options;
  const encoder = await loadEncoder(model && join(model, "encoder"));
  try {
    const store = await openLearnedStore(place, { encoder, write: true, signal });
    return new IndexWriter(store, encoder, signal);
  } catch (error) {
    await encoder.close();
    throw error;
  }
}

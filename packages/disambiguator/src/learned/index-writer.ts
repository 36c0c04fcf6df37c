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
export interface IndexWriter {
  /** The version of each saved document, by name. */
  versions(): Promise<Map<string, string>>;
  /** Makes these the examples of a document at the next `save`, and returns how many of them it keeps. */
  put(
    document: { readonly name: string; readonly version: string },
    examples: readonly LabelledUsage[],
  ): Promise<number>;
  /** Saves the documents that were put: all of them or none. */
  save(): Promise<void>;
  /** Takes saved documents out, at once. */
  remove(names: readonly string[]): Promise<void>;
  /** Frees the encoder and the connections, without saving. */
  close(): Promise<void>;
}

function writerOf(store: LearnedStore, encoder: Encoder, signal?: AbortSignal): IndexWriter {
  const unsaved: Source<LearnedRow>[] = [];
  return {
    versions: () => store.sources(),
    async put({ name, version }, examples) {
      const kept = examples.filter(({ shortForm }) => isLearnable(shortFormKey(shortForm)));
      const items = kept.map(({ shortForm, expansion, source }) => ({
        shortForm: detach(shortFormKey(shortForm)),
        expansion: detach(expansion),
        source: detach(source),
      }));
      const vectors = await encoder.encode(kept.map(contextOf), { signal });
      const groups = items.map(({ shortForm }) => shortForm);
      unsaved.push({ name, version, items, vectors, groups });
      return kept.length;
    },
    save: () => store.replace(unsaved.splice(0), { signal }),
    remove: (names) => store.remove(names, { signal }),
    async close() {
      await Promise.all([store.close(), encoder.close()]);
    },
  };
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
    return writerOf(store, encoder, signal);
  } catch (error) {
    await encoder.close();
    throw error;
  }
}

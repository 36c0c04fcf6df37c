import type { Encoder } from "@sdu/encoders";
import type { Hit, VectorIndex } from "@sdu/retrieval";
import { batches, slices } from "@sdu/text";
import { createIndex, loadIndex } from "../encoder-index.js";
import type { Example, ExampleQuery } from "./example.js";
import { applyRule, type ChooseOptions, type ExampleAnswer } from "./rules.js";

/** Labelled sentences and their vectors: the disambiguator of Egan and Bohannon (2021). */
export class ExampleIndex {
  private constructor(
    private readonly index: VectorIndex<Example>,
    readonly encoder: Encoder,
  ) {}

  /** Embeds every example. `onProgress` takes how many are done. */
  static async build(
    examples: Iterable<Example>,
    options: { encoder: Encoder; signal?: AbortSignal; onProgress?: (done: number) => void },
  ): Promise<ExampleIndex> {
    const { encoder, signal } = options;
    const index = createIndex<Example>(encoder, "example");
    for await (const items of batches(examples, { limit: 2048 })) {
      const vectors = await encoder.encode(
        items.map(({ context }) => context),
        { signal },
      );
      index.add({ items, vectors, groups: items.map(({ shortForm }) => shortForm) });
      options.onProgress?.(index.size);
    }
    return new ExampleIndex(index, encoder);
  }

  /** Opens a saved index. Throws unless `encoder` is the one that made it. */
  static async load(folder: string, { encoder }: { encoder: Encoder }): Promise<ExampleIndex> {
    return new ExampleIndex(await loadIndex<Example>(folder, encoder, "example"), encoder);
  }

  /** Writes the examples and their vectors to a folder, but not the encoder. */
  save(folder: string): Promise<void> {
    return this.index.save(folder);
  }

  /** Streams, for each query, all the examples of its acronym, nearest first. */
  async *search(
    queries: readonly ExampleQuery[],
    { signal }: { signal?: AbortSignal } = {},
  ): AsyncGenerator<Hit<Example>[]> {
    for (const batch of slices(queries, { limit: 1024 })) {
      const vectors = await this.encoder.encode(
        batch.map(({ context }) => context),
        { signal },
      );
      for (const [at, { shortForm, id }] of batch.entries()) {
        const hits = await this.index.search(vectors[at]!, {
          group: shortForm,
          k: Infinity,
          signal,
        });
        yield hits.filter(({ item }) => item.id !== id);
      }
    }
  }

  /** An answer for each query, or `undefined` for an acronym with neither examples nor candidates. */
  async choose(
    queries: readonly ExampleQuery[],
    options: ChooseOptions = {},
  ): Promise<(ExampleAnswer | undefined)[]> {
    const { rule = "nearest", candidates, signal } = options;
    const answers: (ExampleAnswer | undefined)[] = [];
    for await (const hits of this.search(queries, { signal })) {
      answers.push(applyRule(hits, rule, candidates?.get(queries[answers.length]!.shortForm)));
    }
    return answers;
  }
}

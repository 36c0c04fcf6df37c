import { resolve } from "node:path";
import { readRecords } from "@sdu/documents";
import { batches, SduError } from "@sdu/text";
import { type Page, runJob } from "./journal.js";
import { type ArxivRecord, arxivRecord, parseOaiPage } from "./oai-page.js";
import { type ClientOptions, PoliteClient } from "./polite-client.js";

export interface HarvestOptions extends ClientOptions {
  /** OAI-PMH sets, such as `cs` or `cs:cs:LG`. Default: all of arXiv. */
  readonly sets?: readonly string[];
  /** The first and the last day on which a record was changed, as YYYY-MM-DD. */
  readonly from?: string;
  readonly until?: string;
  /** Default: https://oaipmh.arxiv.org/oai. */
  readonly baseUrl?: string;
  /** Takes the number of abstracts so far, after each page. */
  readonly onProgress?: (records: number) => void;
}

function selection({ sets = [], from, until }: HarvestOptions): {
  sets: readonly string[];
  from?: string;
  until?: string;
} {
  for (const day of [from, until]) {
    if (day === undefined || (/^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day))))
      continue;
    throw new SduError("INVALID_ARGUMENT", `"${day}" is not a date.`, {
      remedy: "Write it as YYYY-MM-DD.",
    });
  }
  return { sets, from, until };
}

/**
 * Harvests arXiv by OAI-PMH into a JSON Lines file of `{id, title, abstract, categories}`, and
 * returns how many it holds. The same call resumes a run that was stopped.
 */
export async function harvestArxiv(out: string, options: HarvestOptions = {}): Promise<number> {
  const { baseUrl = "https://oaipmh.arxiv.org/oai", onProgress } = options;
  const description = selection(options);
  const { from, until } = description;
  const sets = description.sets.length > 0 ? description.sets : [undefined];
  const client = new PoliteClient(options);
  type Cursor = { readonly set: number; readonly token?: string };
  async function* pages({ set, token }: Cursor): AsyncGenerator<Page<ArxivRecord, Cursor>> {
    const restarted = new Set<number>();
    while (set < sets.length) {
      const query = token
        ? { resumptionToken: token }
        : { metadataPrefix: "arXiv", set: sets[set], from, until };
      const given = Object.entries({ verb: "ListRecords", ...query }).filter(
        (entry): entry is [string, string] => entry[1] !== undefined,
      );
      const page = parseOaiPage(await client.crawl(`${baseUrl}?${new URLSearchParams(given)}`));
      const { error } = page;
      // Tokens expire. The set is then listed again, and what the file already holds is skipped.
      const expired = error?.code === "badResumptionToken" && !restarted.has(set);
      if (error && !expired && error.code !== "noRecordsMatch") {
        throw new SduError(
          "NETWORK",
          `arXiv refused the request (${error.code}: ${error.message}).`,
          {
            remedy: "Check the sets and the dates.",
          },
        );
      }
      if (expired) restarted.add(set);
      else if (!page.token) set++;
      token = page.token;
      yield { items: page.records, next: { set, token } };
    }
  }
  return runJob({
    out,
    description,
    start: { set: 0 },
    pages,
    keyOf: ({ id }) => id,
    onProgress,
  }).finally(() => client.close());
}

/** The archives that are not sets of their own, but parts of `physics`. */
const PHYSICS = /^(?:astro-ph|cond-mat|gr-qc|hep-|math-ph|nlin|nucl-|physics|quant-ph)/;

/** Whether a category, such as `cs.LG`, is in a set: `cs`, `cs:cs` or `cs:cs:LG`. */
function isInSet(category: string, set: string): boolean {
  const [archive, subject] = category.split(".") as [string, string?];
  const path = [PHYSICS.test(archive) ? "physics" : archive, archive, subject];
  return set.split(":").every((part, index) => part === path[index]);
}

/** The same as {@link harvestArxiv}, from Kaggle's `arxiv-metadata-oai-snapshot.json`. */
export function harvestSnapshot(
  out: string,
  options: HarvestOptions & { snapshot: string },
): Promise<number> {
  const { snapshot, onProgress, signal } = options;
  const { sets, from = "", until = "9999" } = selection(options);
  async function* pages(done: number): AsyncGenerator<Page<ArxivRecord, number>> {
    let read = 0;
    for await (const batch of batches(readRecords(snapshot), { limit: 5000 })) {
      signal?.throwIfAborted();
      read += batch.length;
      if (read <= done) continue;
      const items = batch.flatMap(({ place, fields }) => {
        const record = arxivRecord((name) => {
          if (typeof fields[name] === "string") return fields[name];
          throw new SduError("INVALID_INPUT", `${place}: "${name}" is missing or not a string.`, {
            remedy: "Give Kaggle's arXiv snapshot.",
          });
        });
        const day = String(fields.update_date);
        const isWanted =
          sets.length === 0 ||
          sets.some((set) => record.categories.some((category) => isInSet(category, set)));
        return isWanted && (!fields.update_date || (day >= from && day <= until)) ? [record] : [];
      });
      yield { items, next: read };
    }
  }
  const description = { sets, from, until, snapshot: resolve(snapshot) };
  return runJob({ out, description, start: 0, pages, keyOf: ({ id }) => id, onProgress });
}

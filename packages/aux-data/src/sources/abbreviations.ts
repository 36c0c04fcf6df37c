import { SduError } from "@sdu/text";
import { parseAbbreviationsPage, type ScrapedPair } from "./abbreviations-page.js";
import { type Page, runJob } from "./journal.js";
import { type ClientOptions, PoliteClient } from "./polite-client.js";

export interface ScrapeOptions extends ClientOptions {
  /** Acronyms to look up. */
  readonly terms?: readonly string[];
  /** Categories to list, such as `COMPUTING`. */
  readonly categories?: readonly string[];
  /** Default: https://www.abbreviations.com. */
  readonly baseUrl?: string;
  /** Takes the number of pairs so far, after each page. */
  readonly onProgress?: (records: number) => void;
}

/** The index of a term or category, and a page of it. */
type Cursor = readonly [list: number, page: number];

/**
 * Scrapes Abbreviations.com into a JSON Lines file of `{shortForm, expansion, category, rating}`,
 * and returns how many it holds. The same call resumes a run that was stopped.
 */
export async function scrapeAbbreviations(out: string, options: ScrapeOptions): Promise<number> {
  const { terms = [], categories = [], baseUrl = "https://www.abbreviations.com" } = options;
  const lists = [
    ...terms
      .map(encodeURIComponent)
      .map((term) => (page: number) => (page === 1 ? term : `serp.php?st=${term}&p=${page}`)),
    ...categories
      .map(encodeURIComponent)
      .map((category) => (page: number) => `acronyms/${category}/${page}`),
  ];
  if (lists.length === 0) {
    throw new SduError("INVALID_ARGUMENT", "There is nothing to scrape.", {
      remedy: "Name at least one term or category.",
    });
  }
  const client = new PoliteClient(options);
  async function* pages([list, page]: Cursor): AsyncGenerator<Page<ScrapedPair, Cursor>> {
    while (list < lists.length) {
      const reply = await client.crawl(`${baseUrl.replace(/\/+$/, "")}/${lists[list]!(page)}`);
      const { pairs, hasNext } = parseAbbreviationsPage(reply, page);
      [list, page] = hasNext ? [list, page + 1] : [list + 1, 1];
      yield { items: pairs, next: [list, page] };
    }
  }
  return runJob({
    out,
    description: { terms, categories },
    start: [0, 1],
    pages,
    keyOf: ({ shortForm, expansion }) => `${shortForm}\n${expansion}`,
    onProgress: options.onProgress,
  }).finally(() => client.close());
}

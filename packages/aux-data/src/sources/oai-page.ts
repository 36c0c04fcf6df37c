import { load } from "cheerio";
import { type Reply, unrecognised } from "./polite-client.js";

/** An abstract, as a line of the corpus holds it. */
export interface ArxivRecord {
  readonly id: string;
  readonly title: string;
  readonly abstract: string;
  readonly categories: readonly string[];
}

/** A record from arXiv's own fields, which are hard-wrapped, and list categories with spaces. */
export function arxivRecord(field: (name: keyof ArxivRecord) => string): ArxivRecord {
  const tidy = (name: keyof ArxivRecord): string => field(name).replace(/\s+/g, " ").trim();
  return {
    id: tidy("id"),
    title: tidy("title"),
    abstract: tidy("abstract"),
    categories: tidy("categories").split(" ").filter(Boolean),
  };
}

/** A reply to ListRecords. The last page has no token. An error comes with HTTP 200. */
export interface OaiPage {
  readonly records: readonly ArxivRecord[];
  readonly token?: string;
  readonly error?: { readonly code: string; readonly message: string };
}

/** Parses a reply in the `arXiv` or the `arXivRaw` format. Deleted records are left out. */
export function parseOaiPage(reply: Reply): OaiPage {
  const xml = reply.body.toString();
  // The parser mends broken XML, so a reply that was cut short would look like a last page.
  if (!/<\/OAI-PMH>\s*$/.test(xml.slice(-100)))
    throw unrecognised(reply, "not a whole OAI-PMH reply");
  const $ = load(xml, { xml: true });
  const error = $("OAI-PMH > error").first();
  if (error.length > 0)
    return { records: [], error: { code: error.attr("code") ?? "", message: error.text().trim() } };
  const list = $("OAI-PMH > ListRecords");
  if (list.length === 0 || reply.status !== 200) throw unrecognised(reply, "no ListRecords");
  const records = list
    .children("record")
    .toArray()
    .filter((element) => $(element).children("header").attr("status") !== "deleted")
    .map((element) => {
      const metadata = $(element).children("metadata").children();
      const record = arxivRecord((name) => metadata.children(name).text());
      if (record.id && metadata.children("abstract").length > 0) return record;
      throw unrecognised(reply, "a record without an id or an abstract");
    });
  return { records, token: list.children("resumptionToken").text().trim() || undefined };
}

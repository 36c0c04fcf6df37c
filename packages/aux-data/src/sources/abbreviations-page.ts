import { loadBuffer } from "cheerio";
import type { AcronymPair } from "../mine.js";
import { type Reply, unrecognised } from "./polite-client.js";

/** A row of Abbreviations.com. */
export interface ScrapedPair extends AcronymPair {
  readonly category?: string;
  /** Its stars, from 0 to 5. */
  readonly rating: number;
}

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The rows of a term's page or a category's, and whether its pager leads beyond page `number`. */
export function parseAbbreviationsPage(
  reply: Reply,
  number: number,
): { pairs: ScrapedPair[]; hasNext: boolean } {
  const $ = loadBuffer(reply.body, { encoding: { defaultEncoding: "utf-8" } });
  const rows = $("table.tdata tr").has("td.tm, td.dx, td.dm").toArray();
  if (rows.length === 0 && $(".no-items").length > 0 && [200, 404].includes(reply.status))
    return { pairs: [], hasNext: false };
  if (rows.length === 0 || reply.status !== 200) throw unrecognised(reply, "no table of results");
  const pairs = rows.map((element): ScrapedPair => {
    const row = $(element);
    const shortForm = tidy(row.find("td.tm > a").first().text());
    const cell = row.find("td.dx, td.dm").first();
    const described = cell.find("p.desc").first();
    const expansion = tidy((cell.is(".dm") && described.length === 0 ? cell : described).text());
    if (!shortForm || !expansion) throw unrecognised(reply, "a row without a term or an expansion");
    const category = row
      .find("p.path a")
      .toArray()
      .map((link) => tidy($(link).text()))
      .join(" > ");
    return {
      shortForm,
      expansion,
      ...(category && { category }),
      rating: row.find("span.sf").length,
    };
  });
  const hasNext = $("div.pager a")
    .toArray()
    .some(
      (link) =>
        Number(/(?:[?&]p=|\/)(\d+)\/?(?:$|[&#])/.exec(link.attribs.href ?? "")?.[1]) > number,
    );
  return { pairs, hasNext };
}

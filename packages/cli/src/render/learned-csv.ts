import type { LearnedMeaning } from "@sdu/acronyms";
import { csvHeader, csvRows } from "./csv-rows.js";

/** A cell of a spreadsheet has a limit, and a common meaning has thousands of documents. */
const MOST_SOURCES = 10;

/** An index's glossary. `description` is left for the user to fill in: a dictionary tells meanings apart by it. */
export function learnedCsv(meanings: readonly LearnedMeaning[]): string {
  const rows = meanings.map(({ shortForm, expansion, sources }) => {
    const shown = sources.slice(0, MOST_SOURCES).concat(sources.length > MOST_SOURCES ? "…" : []);
    return [shortForm, expansion, "", sources.length, shown.join(" | ")];
  });
  return csvHeader("acronym,expansion,description,count,sources") + csvRows(rows);
}

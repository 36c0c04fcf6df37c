import { csvHeader, csvRows } from "./csv-rows.js";
import { meaningsOf } from "./meanings.js";
import { percent } from "./percent.js";
import type { Renderer } from "./renderer.js";

const HEADER = csvHeader("acronym,expansion,status,confidence,count,document,source,alternatives");

/** The glossaries of all documents as one table, which `--dictionary` can read. */
export const csv: Renderer = {
  result({ id, mentions }, index) {
    const rows = meaningsOf(mentions).map(({ shortForm, mentions }) => {
      const [first] = mentions;
      const known = first.status === "unknown" ? undefined : first;
      const alternatives = first.status === "defined" ? [] : first.alternatives;
      return [
        shortForm,
        known?.expansion,
        first.status,
        known?.confidence,
        mentions.length,
        id,
        first.status === "retrieved" ? first.evidence.source : undefined,
        alternatives.map((other) => `${other.expansion} (${percent(other.confidence)})`).join(", "),
      ];
    });
    return (index === 0 ? HEADER : "") + csvRows(rows);
  },
  end: (count) => (count === 0 ? HEADER : ""),
};

import type { GlossaryEntry } from "@sdu/acronyms";
import { shortFormKey } from "@sdu/text";
import { printable } from "../printable.js";
import { alignColumns } from "./columns.js";
import { percent } from "./percent.js";
import type { Renderer, Result } from "./renderer.js";

const HEADER = ["Acronym", "Meaning", "Status", "Confidence", "Uses"];
/** An unknown acronym shows its likeliest meaning only from this confidence. */
const WORTH_A_HINT = 0.25;

/** A table for a person to read: each meaning of each acronym once. */
export const table: Renderer = {
  result: (result, index) =>
    `${index === 0 ? "" : "\n"}${printable(String(result.id))}\n${body(result)}`,
};

function body({ glossary, mentions }: Result): string {
  if (glossary.length === 0) return "No acronyms.\n";
  const hints = new Map<string, string>();
  for (const mention of mentions) {
    const likeliest = mention.status === "unknown" ? mention.alternatives[0] : undefined;
    if (likeliest && likeliest.confidence >= WORTH_A_HINT)
      hints.set(shortFormKey(mention.text), likeliest.expansion);
  }
  const row = ({ shortForm, expansion, status, confidence, count }: GlossaryEntry): string[] => {
    const hint = hints.get(shortFormKey(shortForm));
    const sure = confidence === undefined ? "" : percent(confidence);
    return [
      shortForm,
      expansion ?? (hint ? `? (perhaps ${hint})` : "?"),
      status,
      sure,
      String(count),
    ];
  };
  return alignColumns([HEADER, ...glossary.map(row)], [3, 4]);
}

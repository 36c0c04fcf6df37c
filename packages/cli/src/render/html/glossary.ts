import type { Mention } from "@sdu/acronyms";
import type { Meaning } from "../meanings.js";
import { percent } from "../percent.js";
import { escapePhrase } from "./escape.js";

/** A meaning, and the id of its element in the glossary. */
export interface Entry extends Meaning {
  readonly id: string;
}

const collator = new Intl.Collator("en", { numeric: true });

/** What a mention stands for, as markup. */
export function expansionHtml(mention: Mention): string {
  return mention.status === "unknown" ? "Meaning unknown" : escapePhrase(mention.expansion);
}

/** A list of the entries from A to Z. The tooltip shows these same elements. */
export function glossaryHtml(entries: readonly Entry[]): string {
  if (entries.length === 0) return "<p>No acronyms.</p>\n";
  const sorted = entries.toSorted((a, b) => collator.compare(a.shortForm, b.shortForm));
  return `<dl>\n${sorted.map(entryHtml).join("")}</dl>\n`;
}

function entryHtml({ id, shortForm, mentions }: Entry): string {
  const [first] = mentions;
  const uses = mentions.length === 1 ? "1 use" : `${mentions.length.toLocaleString("en")} uses`;
  const details = [`${statusHtml(first)} · <a href="#${id}-first">${uses}</a>`, ...reasons(first)];
  return (
    `<div id="${id}"><dt><span class="${first.status}">${escapePhrase(shortForm)}</span></dt> ` +
    `<dd class="meaning" dir="auto">${expansionHtml(first)}</dd>` +
    `${details.map((detail) => `<dd>${detail}</dd>`).join("")}</div>\n`
  );
}

function statusHtml(mention: Mention): string {
  if (mention.status === "defined") return "Defined in the text";
  if (mention.status === "unknown") return "Not defined in the text";
  return `Retrieved, ${percent(mention.confidence)} sure`;
}

/** The evidence and the alternatives, where there are any. */
function reasons(mention: Mention): string[] {
  if (mention.status === "defined") return [];
  const others = mention.alternatives
    .map(({ expansion, confidence }) => `${escapePhrase(expansion)} (${percent(confidence)})`)
    .join(", ");
  if (mention.status === "unknown") return others ? [`Perhaps: ${others}`] : [];
  const { source, similarity } = mention.evidence;
  const evidence = `Source: ${escapePhrase(source)}, similarity ${similarity.toFixed(2)}`;
  return others ? [evidence, `Alternatives: ${others}`] : [evidence];
}

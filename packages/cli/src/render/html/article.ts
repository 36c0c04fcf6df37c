import type { Mention } from "@sdu/acronyms";
import type { MarkedText } from "@sdu/text";
import { meaningsOf } from "../meanings.js";
import type { Result } from "../renderer.js";
import { type Block, blocksOf } from "./blocks.js";
import { escapeLines, escapePhrase } from "./escape.js";
import { type Entry, expansionHtml, glossaryHtml } from "./glossary.js";

const TAGS: Record<Block["kind"], readonly [string, string]> = {
  heading: ['<h2 dir="auto">', "</h2>\n"],
  flowing: ['<p dir="auto">', "</p>\n"],
  lines: ['<p dir="auto" class="lines">', "</p>\n"],
};

/** One document: its name, its text and its glossary. Every id in it starts with `prefix`. */
export function articleHtml(
  { id, mentions }: Result,
  document: MarkedText,
  prefix: string,
): string {
  const entries = meaningsOf(mentions).map((meaning, at) => ({
    ...meaning,
    id: `${prefix}-${at + 1}`,
  }));
  return `<article id="${prefix}">
<header><h1>${escapePhrase(String(id))}</h1>
<p>${legendHtml(entries)}<a href="#${prefix}-glossary">Glossary</a></p></header>
<div class="text">
${textHtml(document, mentions, entries)}</div>
<section class="glossary" id="${prefix}-glossary"><h2>Glossary</h2>
${glossaryHtml(entries)}</section>
</article>
`;
}

function legendHtml(entries: readonly Entry[]): string {
  return ["defined", "retrieved", "unknown"]
    .map((status) => {
      const { length } = entries.filter(({ mentions }) => mentions[0].status === status);
      return length === 0 ? "" : `<span>${length} <span class="${status}">${status}</span></span> `;
    })
    .join("");
}

function textHtml(
  document: MarkedText,
  mentions: readonly Mention[],
  entries: readonly Entry[],
): string {
  const { text } = document;
  const entryOf = new Map<Mention, Entry>();
  for (const entry of entries) for (const mention of entry.mentions) entryOf.set(mention, entry);
  let [html, next] = ["", 0];
  for (const { kind, start, end } of blocksOf(document)) {
    html += TAGS[kind][0];
    let done = start;
    for (let mention = mentions[next]; mention && mention.start < end; mention = mentions[++next]) {
      if (mention.start < done) continue;
      html += escapeLines(text.slice(done, mention.start));
      done = Math.min(mention.end, end);
      const label = escapeLines(text.slice(mention.start, done));
      html += `<a ${mentionAttributes(mention, entryOf.get(mention)!)}>${label}</a>`;
    }
    html += escapeLines(text.slice(done, end)) + TAGS[kind][1];
  }
  return html;
}

/** A mention only points to its entry. The first also has a title, for browsers that run no script. */
function mentionAttributes(mention: Mention, { id, mentions }: Entry): string {
  const link = `class="${mention.status}" href="#${id}" aria-describedby="${id}"`;
  if (mention !== mentions[0]) return link;
  return `${link} id="${id}-first" title="${expansionHtml(mention)}"`;
}

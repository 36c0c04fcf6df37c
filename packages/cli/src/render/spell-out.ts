import type { Mention } from "@sdu/acronyms";
import { expansionKey, singularShortForm, splitSentences } from "@sdu/text";
import { articleFor, capitalized, plural } from "./grammar.js";
import { meaningsOf } from "./meanings.js";

type Retrieved = Extract<Mention, { status: "retrieved" }>;

/** How many characters on each side of a mention are read, which keeps the work linear. */
const REACH = 200;
const ARTICLE = /(?<![\p{L}\p{N}'’/-])(an?|An?)(?=\s+["“‘'*_]*$)/u;
const ADDRESS = /:\/\/|[@\\`]|\w_\w|\w\.[a-z]{2,}\b/;

/** The text with each retrieved acronym spelled out at its first use: `RL` becomes `reinforcement learning (RL)`. */
export function spellOut(text: string, mentions: readonly Mention[]): string {
  const uses = meaningsOf(mentions)
    .flatMap((meaning) => meaning.mentions.find((mention) => canSpellOut(text, mention)) ?? [])
    .filter((mention) => !isSpelledOut(text, mention))
    .sort((a, b) => a.start - b.start);
  let [result, done] = ["", 0];
  for (const mention of uses) {
    const { start } = mention;
    const before = text.slice(Math.max(0, start - REACH), start);
    const possessive = possessiveOf(mention, before, text.slice(mention.end, mention.end + 3));
    const longForm = longFormOf(mention, before, possessive);
    const shortForm = mention.text + possessive;
    result += withArticle(text.slice(done, start), before, longForm);
    result += isInBrackets(before) ? `${longForm} [${shortForm}]` : `${longForm} (${shortForm})`;
    done = start + shortForm.length;
  }
  return result + text.slice(done);
}

/** More words would spoil a time of day, an address or a name in code. */
function canSpellOut(text: string, mention: Mention): mention is Retrieved {
  if (mention.status !== "retrieved" || mention.evidence.source === "clock time") return false;
  const head = text
    .slice(Math.max(0, mention.start - REACH), mention.start)
    .split(/\s/)
    .at(-1);
  const [tail] = text.slice(mention.end, mention.end + REACH).split(/\s/, 1);
  return !ADDRESS.test(head + mention.text + tail);
}

/** Whether its words already stand right beside it, in a way that was not taken for a definition. */
function isSpelledOut(text: string, { start, end, expansion }: Retrieved): boolean {
  const key = expansionKey(expansion);
  return (
    expansionKey(text.slice(Math.max(0, start - REACH), start)).endsWith(key) ||
    expansionKey(text.slice(end, end + REACH)).startsWith(key)
  );
}

/** The `'s` or `'` that follows a mention, unless it closes a quotation. */
function possessiveOf({ text }: Retrieved, before: string, after: string): string {
  if (/^['’]s(?!\p{L})/u.test(after)) return after.slice(0, 2);
  const isQuoted = /(?<!\p{L})['‘][^'’]*$/u.test(before);
  return text.endsWith("s") && /^['’]\s/.test(after) && !isQuoted ? after[0]! : "";
}

function longFormOf({ text, expansion }: Retrieved, before: string, possessive: string): string {
  const isPlural = text.endsWith("s") && !singularShortForm(text).endsWith("s");
  const noun = isPlural ? plural(expansion) : expansion;
  const ending = possessive && possessive[0] + (noun.endsWith("s") && isPlural ? "" : "s");
  return (startsSentence(before) ? capitalized(noun) : noun) + ending;
}

function startsSentence(before: string): boolean {
  return !/\p{L}/u.test(splitSentences(`${before}Word`).at(-1)!.text.slice(0, -"Word".length));
}

/** `gap`, which ends as `before` does, with a last "a" or "an" made to suit the long form. */
function withArticle(gap: string, before: string, longForm: string): string {
  const found = ARTICLE.exec(before);
  // In "vitamin A RNA", the letter is no article.
  if (!found || (found[0] === "A" && !startsSentence(before.slice(0, found.index)))) return gap;
  const at = gap.length - (before.length - found.index);
  if (at < 0) return gap;
  const article = found[0][0] + articleFor(longForm).slice(1);
  return gap.slice(0, at) + article + gap.slice(at + found[0].length);
}

function isInBrackets(before: string): boolean {
  let depth = 0;
  for (const character of before.split(/\n\s*\n/).at(-1)!) {
    if (character === "(") depth++;
    else if (character === ")" && depth > 0) depth--;
  }
  return depth > 0;
}

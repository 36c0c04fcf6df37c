import type { Mention } from "@sdu/acronyms";
import { expansionKey, type Range, singularShortForm, splitSentences } from "@sdu/text";
import { articleFor, capitalized, plural } from "./grammar.js";
import { meaningsOf } from "./meanings.js";

type Retrieved = Extract<Mention, { status: "retrieved" }>;

/** How many characters on each side of a mention are read, which keeps the work linear. */
const REACH = 200;
const ARTICLE = /(?<![\p{L}\p{N}'’/-])[aA]n?(?=\s+["“‘'*_]*$)/u;
const ADDRESS = /:\/\/|[@\\`]|\w_\w|\w\.[a-z]{2,}\b/;
/** What joins a mention into a larger name, as in `Faster-RCNN` and `GPT-2`, but not `CNN-based`. */
const JOINED_BEFORE = /[\p{L}\p{N}][-‐‑–+/]$/u;
const JOINED_AFTER = /^(?:[-‐‑–'’]?[\p{Lu}\p{N}]|[+/][\p{L}\p{N}])/u;
const REST_OF_NAME = /^(?:[-‐‑–+/'’]?[\p{L}\p{N}]|\.\d)*/u;

/** What takes the place of a range, which may be empty. */
interface Edit extends Range {
  readonly text: string;
}

/** The text with each retrieved acronym spelled out at its first use: `RL` becomes `reinforcement learning (RL)`. */
export function spellOut(text: string, mentions: readonly Mention[]): string {
  const edits = meaningsOf(mentions)
    .flatMap((meaning) => meaning.mentions.find((mention) => canSpellOut(text, mention)) ?? [])
    .flatMap((mention) => editsFor(mention, ...surroundings(text, mention)))
    .sort((a, b) => a.start - b.start);
  let [result, done] = ["", 0];
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = Math.max(done, edit.end);
  }
  return result + text.slice(done);
}

function surroundings(text: string, { start, end }: Range): [before: string, after: string] {
  return [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
}

/** More words would spoil a time of day, an address or a name in code. */
function canSpellOut(text: string, mention: Mention): mention is Retrieved {
  if (mention.status !== "retrieved" || mention.evidence.source === "clock time") return false;
  const [before, after] = surroundings(text, mention);
  return !ADDRESS.test(before.split(/\s/).at(-1) + mention.text + after.split(/\s/, 1)[0]);
}

function editsFor(mention: Retrieved, before: string, after: string): Edit[] {
  const { text, start, end, expansion } = mention;
  const key = expansionKey(expansion);
  // Its words can stand right beside it in a way that was not taken for a definition.
  if (expansionKey(before).endsWith(key) || expansionKey(after).startsWith(key)) return [];
  const isPlural = text.endsWith("s") && !singularShortForm(text).endsWith("s");
  const noun = isPlural ? plural(expansion) : expansion;
  const bracketed = (words: string): string => (isInBrackets(before) ? `[${words}]` : `(${words})`);
  if (before.endsWith("(") && after.startsWith(")"))
    return [{ start: end, end, text: `: ${noun}` }];
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) {
    const at = end + REST_OF_NAME.exec(after)![0].length;
    return [{ start: at, end: at, text: ` ${bracketed(`${text}: ${noun}`)}` }];
  }
  const possessive = possessiveOf(text, before, after);
  const ending = possessive && possessive[0] + (isPlural && noun.endsWith("s") ? "" : "s");
  const longForm = (startsSentence(before) ? capitalized(noun) : noun) + ending;
  return [
    ...mendArticle(start, before, longForm),
    { start, end: end + possessive.length, text: `${longForm} ${bracketed(text + possessive)}` },
  ];
}

/** The `'s` or `'` that follows a short form, unless it closes a quotation. */
function possessiveOf(shortForm: string, before: string, after: string): string {
  if (/^['’]s(?!\p{L})/u.test(after)) return after.slice(0, 2);
  const isQuoted = /(?<!\p{L})['‘][^'’]*$/u.test(before);
  return shortForm.endsWith("s") && /^['’]\s/.test(after) && !isQuoted ? after[0]! : "";
}

function startsSentence(before: string): boolean {
  return !/\p{L}/u.test(splitSentences(`${before}Word`).at(-1)!.text.slice(0, -"Word".length));
}

/** Makes an "a" or "an" before `offset` suit the long form that will stand there. */
function mendArticle(offset: number, before: string, longForm: string): Edit[] {
  const found = ARTICLE.exec(before);
  // In "vitamin A RNA", the letter is no article.
  if (!found || (found[0] === "A" && !startsSentence(before.slice(0, found.index)))) return [];
  const start = offset - before.length + found.index;
  return [{ start: start + 1, end: start + found[0].length, text: articleFor(longForm).slice(1) }];
}

function isInBrackets(before: string): boolean {
  let depth = 0;
  for (const character of before.split(/\n\s*\n/).at(-1)!) {
    if (character === "(") depth++;
    else if (character === ")" && depth > 0) depth--;
  }
  return depth > 0;
}

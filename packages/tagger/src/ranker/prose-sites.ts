import { isAlphanumeric, isHyphen, looksLikeShortForm } from "@sdu/text";
import { anchorAfter, anchorBefore } from "./bracket-sites.js";
import { namingCue, spellingCue } from "./cues.js";
import { bracketStep, isWrapper, type Run, type Site } from "./site.js";
import { type Token, tokenAt } from "./tokens.js";

const LONGEST_COMPOUND = 8;
const BULLETS = "-*•·|";

/** Whether the token at `index` joins the two that it touches into one compound. */
function joins(tokens: readonly Token[], index: number): boolean {
  if (index < 0 || index + 1 >= tokens.length) return false;
  const { text, gap } = tokens[index]!;
  const next = tokens[index + 1]!;
  return (
    gap === "none" &&
    next.gap === "none" &&
    (isHyphen(text) || text === "/" || text === "&") &&
    isAlphanumeric(next.text)
  );
}

/** The compound that starts at `first` (`GC-MS`, `R&D`), if it has the shape of an acronym. */
export function acronymAt(tokens: readonly Token[], first: number): Run | undefined {
  let last = first;
  let text = tokens[first]!.text;
  for (; last - first < LONGEST_COMPOUND && joins(tokens, last + 1); last += 2)
    text += tokens[last + 2]!.text;
  const isAcronym = looksLikeShortForm(text) && isAlphanumeric(text) && !joins(tokens, first - 1);
  return isAcronym ? { first, last } : undefined;
}

/** How many tokens of a colon, an equals sign or a dash there are, from `index` by `step`. */
function separatorLength(tokens: readonly Token[], index: number, step: 1 | -1): number {
  let length = 0;
  while (length < 3 && /^[-–—:=|]$/.test(tokenAt(tokens, index + length * step)?.text ?? ""))
    length++;
  return length;
}

function startsLine(tokens: readonly Token[], index: number): boolean {
  const bulleted = index > 0 && BULLETS.includes(tokens[index - 1]!.text);
  return tokens[index]!.gap === "line" || (bulleted && tokens[index - 1]!.gap === "line");
}

/** The sites without brackets that an acronym makes: `LF, or SF`, `SF: LF`, `SF stands for LF`. */
export function proseSites(tokens: readonly Token[], short: Run): Site[] {
  let { first, last } = short;
  while (short.first - first < 3 && isWrapper(tokenAt(tokens, first - 1)?.text)) first--;
  while (last - short.last < 3 && isWrapper(tokenAt(tokens, last + 1)?.text)) last++;
  const outer = { first, last };
  const cued = first < short.first;
  const sites: Site[] = [];
  for (const found of [longFormBefore(tokens, outer), longFormAfter(tokens, outer)]) {
    if (found && found.anchor >= 0 && found.anchor < tokens.length)
      sites.push({ layout: found.layout, short, anchor: found.anchor, cued });
  }
  return sites;
}

type Found = Pick<Site, "layout" | "anchor"> | undefined;

function longFormBefore(tokens: readonly Token[], { first, last }: Run): Found {
  const before = tokenAt(tokens, first - 1);
  if (!before || bracketStep(before.text) > 0) return undefined;
  const cue = namingCue(tokens, first - 1, -1);
  if (cue.names || namingCue(tokens, last + 1, 1).names) {
    return { layout: "named", anchor: anchorBefore(tokens, first - cue.length) };
  }
  const next = tokenAt(tokens, last + 1);
  if (next && next.gap !== "line" && isAlphanumeric(next.text)) return undefined;
  const marks =
    ",;".includes(before.text) || before.text === "or" ? 1 : separatorLength(tokens, first - 1, -1);
  if (marks === 0 && tokens[first]!.gap !== "wide") return undefined;
  return { layout: "apposed", anchor: anchorBefore(tokens, first - marks) };
}

function longFormAfter(tokens: readonly Token[], { first, last }: Run): Found {
  const next = tokenAt(tokens, last + 1);
  if (!next) return undefined;
  const spelled = spellingCue(tokens, last + 1);
  if (spelled) return { layout: "spelled-out", anchor: anchorAfter(tokens, last + 1 + spelled) };
  let marks = separatorLength(tokens, last + 1, 1);
  if (startsLine(tokens, first) && next.gap !== "line" && (marks > 0 || next.gap === "wide")) {
    return { layout: "listed", anchor: anchorAfter(tokens, last + 1 + marks) };
  }
  if (next.text === ",") marks = 1;
  if (tokenAt(tokens, last + 1 + marks)?.text === "or") marks++;
  return marks > 0
    ? { layout: "glossed", anchor: anchorAfter(tokens, last + 1 + marks) }
    : undefined;
}

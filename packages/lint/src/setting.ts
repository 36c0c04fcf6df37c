import type { Range, Span } from "@sdu/text";

/**
 * What the words around some capitals make of them. A `fragment` is a label, a menu's item or a run
 * of capitals; `code` takes in placeholders and constants; a `product` is spoken of as one; and a
 * `name` stands where a name, or part of one, would.
 */
export type Setting = "sentence" | "fragment" | "code" | "product" | "name";

const REACH = 80;
const LONGEST_SENTENCE = 300;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "u");

/** Each pattern looks at the words around a mention, which is written `◊`. The first that matches wins. */
const CUES: readonly (readonly [Setting, RegExp])[] = [
  [
    "code",
    anyOf(
      // Sigils, paths, flags, calls and assignments.
      /(?:[$%_=<\\@#`{~^…]|[a-z\d.~]\/|\w[:,]|[\w:]\.|::|->|\w\(|= |(?:^|[ [(|])(?:--?|[/.]))◊/,
      /◊(?:[_=>\\`}[@]|\.\w|\((?!s\))|:[:/\w]| [=<>*]|->|\/(?: |\w+[./]\w))/,
      // A command's synopsis.
      /\[--?[a-z][^\]]*◊/,
      // Part of a date's pattern.
      /(?:YY|MM|DD)[-/]◊|◊[-/](?:YY|MM|DD)/,
      // One of several values.
      /[A-Z][/|]◊[/|][A-Z]/,
      // A label in quotes, or a citation's key.
      /["“”'‘’]◊["”'’]|\[◊(?! [a-z])/,
      /\b(?:variables?|macros?|constants?|keywords?|flags?|options?|parameters?|commands?|directives?|class(?:es)?|named|marked|labell?ed) ["“'‘]?◊|\bwhere ◊ (?:is|are) (?:the|an?|one)\b/,
      /◊ (?:environment )?(?:variable|macro|constant|keyword|flag|option|command|directive|statement|clause|argument|parameter|attribute|opcode|instruction|button|menu|tab|column|directory|subroutine|operator|pin)s?\b/,
    ),
  ],
  [
    "product",
    anyOf(
      /\b(?:[Ii]nstall(?:ing)?|[Dd]ownload(?:ing)?|(?:version|release)s? of|(?:[Gg]enerated|[Pp]owered) by|built into) ◊(?! (?!and|from|on|is)[a-z])/,
      /\b(?:tools|programs|libraries|products|packages|software|applications|utilities|languages|compilers|vendors|companies),? (?:such as|like|including|as) (?:[\w-]+,? (?:and |or )?)?◊/,
      /◊ is an? (?:[\w-]+ ){0,3}(?:program|package|library|tool|toolkit|application|compiler)\b/,
      /◊(?:\+\+|[®™]|,? (?:Inc|Ltd|Corp)| (?:v\d|version \d|\d+\.\d+\.[\dx]))/,
      /◊ (?:library|libraries|compiler|toolkit|software|executable|binary|developers|website|manual|documentation|source code|mailing list|distribution|site|conference|company)\b/,
    ),
  ],
  // A table's row that a PDF has left as a line.
  ["fragment", /◊ (?:[A-Z/]+ )*\d\S* [A-Z]|\d[A-Z)]? (?:[A-Z/]+ )*◊ (?:[A-Z/]+ )*\d/],
  // One of a long list of codes.
  ["fragment", /(?:\b[A-Z]{2,}, ){3}◊|◊(?:, [A-Z]{2,}\b){4}|[A-Z]{5}, ◊, [A-Z]{5}/],
  // Shouting.
  ["fragment", /(?:\b\p{Lu}{2,} ){2}◊|◊ \p{Lu}{2,} \p{Lu}{2,}\b|\b\p{Lu}{2,} ◊ \p{Lu}{2,}\b/u],
  [
    "name",
    anyOf(
      // A capital that no sentence's start explains: "on Windows XP".
      /[\p{Ll},] \p{Lu}\p{Ll}[\p{L}\d]*[ -]◊|\p{Lu}\p{L}*[\p{Lu}\d][-‐]◊|(?:\p{Lu}-?|\d\.)\d+ ◊/u,
      /◊(?:\+|[-‐](?:\d|\p{Lu})|['’]\d| \p{Lu}\p{Ll}| \p{Lu}{3}| \p{L}+\d| \d+\.\d| \d\d|\.? et al| \(…)/u,
      /\b(?!Non|Anti|Multi|Pre|Post|Inter|Per)[A-Z][a-z]+-◊/,
      // One of a list of names.
      /[\p{Ll},] \p{Lu}\p{Ll}[\p{L}\d]*(?:,|,? and|,? or) ◊(?! (?!and|or|can)\p{Ll})|◊(?:,|,? and|,? or) \p{Lu}\p{Ll}/u,
    ),
  ],
];
const DETERMINER = /\b(the|an?|our|your|their|its|this|each|any|no) (?:(?!of|in|to|as)[a-z-]+ )?$/i;
const LABELLED =
  /^[ -]["“‘']|^[ -](?:level|script|table|record|packet|frame|message|feature|bit|register|field|tag|state|mode|type|value|event|function|method|class|module|file|syntax|session|string|key|entry|section|block|signal|error|code|property|setting|element|object|call|target|driver|language|plugin|processor|series|tool|font|card|family|license|machine|parser|engine|extension|pin|project|group)s?\b/;
const FUNCTION_WORD =
  /\b(?:the|an?|of|to|in|is|are|and|or|for|with|by|on|as|be|that|if|it|we|you)\b/i;
const LOWER_CASE_WORD = /(?<![\p{L}\d_./-])\p{Ll}+(?![\p{L}\d_])/gu;

/** The rest of a range's paragraph on each side, as far as matters, with single spaces. */
export function surroundings(text: string, { start, end }: Range): [before: string, after: string] {
  const paragraphs = (part: string): string[] =>
    part.split(/\n[^\S\n]*\n|\r\r/).map((paragraph) => paragraph.replace(/[\s◊]+/g, " "));
  return [
    paragraphs(text.slice(Math.max(0, start - 2 * REACH), start))
      .at(-1)!
      .slice(-REACH),
    paragraphs(text.slice(end, end + 2 * REACH))[0]!.slice(0, REACH),
  ];
}

/** The setting of a mention. */
export function settingOf(text: string, mention: Range): Setting {
  const [before, after] = surroundings(text, mention);
  const context = `${before}◊${after}`;
  const cued = CUES.find(([, cue]) => cue.test(context))?.[0];
  if (cued && cued !== "name") return cued;
  const near = `${before.slice(-40)} ${after.slice(0, 40)}`;
  const words = near.match(LOWER_CASE_WORD)?.length ?? 0;
  const isWhole = /[.?!]["”’)]?(?: |$)/.test(after) || text.length < REACH;
  const isProse = isWhole ? words >= 1 : words >= 3 && FUNCTION_WORD.test(near);
  return isProse ? (cued ?? "sentence") : "fragment";
}

/** Whether a reader meets a mention among words, where a definition could stand. */
export function isInProse(text: string, mention: Range): boolean {
  return !["code", "fragment"].includes(settingOf(text, mention));
}

/** Whether a full stop follows a range in its paragraph, as none does in a menu or a label. */
export function isInSentence(text: string, { end }: Range): boolean {
  const [rest] = text.slice(end, end + LONGEST_SENTENCE).split(/\n\s*\n/);
  return rest!.length === LONGEST_SENTENCE || /[.?!](?:\W|$)/.test(rest!);
}

/** The article before a mention, which a name seldom has. A plural counts as indefinite. */
export function articleOf(text: string, mention: Span): "definite" | "indefinite" | "none" {
  const article = DETERMINER.exec(surroundings(text, mention)[0])?.[1];
  if (mention.text.endsWith("s")) return "indefinite";
  if (article === undefined) return "none";
  return /^(?:an?|each|any|no)$/i.test(article) ? "indefinite" : "definite";
}

/** Whether a mention says which one of a program's things is meant, as in "the GSUB table". */
export function isLabel(text: string, mention: Range): boolean {
  return LABELLED.test(surroundings(text, mention)[1]);
}

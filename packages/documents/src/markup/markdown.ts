import type { Range } from "@sdu/text";
import { decode, MAX_DEPTH, tooDeep } from "../core.js";
import type { Extracted, ReadContext } from "../document.js";
import { finishSource } from "./finish.js";
import { BLOCK_TAGS, isDescription, OMITTED_TAGS, SKIPPED_TAGS } from "./html-tags.js";
import { parseMarkdown } from "./markdown-syntax.js";
import { wordPart } from "./maths.js";
import { Prose } from "./prose.js";

type Node = ReturnType<typeof parseMarkdown>["topNode"];

const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n(?=\s*(?:#|["'\w-]+[^\n]*[:=]))(?:[^\n]*\n)*?(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const TABLE_RULE = /^[ \t>|:-]+$/gm;
const SKIPPED =
  /Mark$|^(?:FencedCode|CodeBlock|MathsBlock|Comment|CommentBlock|ProcessingInstruction|ProcessingInstructionBlock|LinkReference|LinkLabel|LinkTitle|URL|HorizontalRule|TableDelimiter|TaskMarker|Annotation)$/;
const OMITTED = /^(?:InlineCode|Maths|Template|Autolink)$/;
const MDX_STATEMENT = /^(?:import\s[^\n]*["'];?\s*(?:\n|$)|export\s+(?:const|default|function)\b)/;
/** A list item that only links to a section is a line of a table of contents. */
const CONTENTS_ENTRY = /^\[[^[\]]*\]\(#[^\s()]*\)\s*$/;
/** Markdown Extra's `*[HTML]: Hypertext Markup Language`. */
const ABBREVIATION = /^(\*\[([^\]\n]{1,30})\]:[ \t]*)(\S.*)/gm;

/** The source with the white space that the parser expects. Each word keeps its line and column. */
function tidy(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/[^\S\n\t]/g, " ")
    .replace(TABLE_RULE, (rule) => rule.trimEnd());
}

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The prose of Markdown: CommonMark, with GitHub's tables and embedded HTML. */
export async function readMarkdown(bytes: Buffer, context: ReadContext): Promise<Extracted> {
  const original = tidy(await decode(bytes, context));
  const source = original.replace(FRONT_MATTER, (matter) => "\n".repeat(matter.length));
  const tree = parseMarkdown(source, context.name);
  const slice = ({ from, to }: Pick<Node, "from" | "to">): string => source.slice(from, to);

  const labels = new Set<string>();
  let hasHtml = false;
  let depth = 0;
  tree.iterate({
    enter(node) {
      if (++depth > MAX_DEPTH) throw tooDeep(context.name);
      hasHtml ||= node.name === "HTMLBlock";
      if (node.name === "LinkLabel") labels.add(slice(node).toLowerCase());
    },
    leave: () => void depth--,
  });
  const html = hasHtml ? await import("./html.js") : undefined;
  const entities = source.includes("&") ? await import("entities/decode") : undefined;

  const prose = new Prose();
  /** The inline HTML element that is open, if it hides its content or is an abbreviation. */
  let hiddenBy: string | undefined;
  let abbreviation: { start: number; title: string; place: number } | undefined;

  function writeInline(node: Node, from = node.from, to = node.to): void {
    let at = from;
    for (const child of childrenOf(node)) {
      if (child.from < from || child.to > to) continue;
      if (!hiddenBy) prose.write(source.slice(at, child.from), at);
      if (!hiddenBy || child.name === "HTMLTag") visitInline(child);
      at = child.to;
    }
    if (!hiddenBy) prose.write(source.slice(at, to), at);
  }

  function visitInline(node: Node): void {
    const { name, from } = node;
    if (SKIPPED.test(name)) return;
    const isHyphenated = source[from - 1] === "-" || source[node.to] === "-";
    const part = name === "Maths" && wordPart(slice(node).slice(1, -1), isHyphenated);
    if (part) prose.write(part, from + 1);
    else if (OMITTED.test(name)) prose.omit(from);
    else if (name === "Escape") prose.write(source[from + 1]!, from + 1);
    else if (name === "Entity") prose.write(entities!.decodeHTML(slice(node)), from);
    else if (name === "HardBreak") prose.separate("\n");
    else if (name === "HTMLTag") visitTag(slice(node), from);
    else if (name === "Link" || name === "Image") visitLink(node);
    else writeInline(node);
  }

  function visitLink(node: Node): void {
    const [open, close] = node.getChildren("LinkMark") as [Node, Node];
    // Brackets with no target are text, as in "long form [LF]".
    const isText = close.to === node.to && !labels.has(slice(node).toLowerCase());
    if (node.name === "Image") {
      prose.separate(" ");
      if (isDescription(source.slice(open.to, close.from)))
        prose.block(() => writeInline(node, open.to, close.from));
      return;
    }
    if (isText) prose.write("[", open.from);
    writeInline(node, open.to, close.from);
    if (isText) prose.write("]", close.from);
  }

  function visitTag(markup: string, place: number): void {
    const tag = /[\w-]+/.exec(markup)?.[0].toLowerCase() ?? "";
    const isEnd = markup.startsWith("</");
    if (hiddenBy) {
      if (isEnd && tag === hiddenBy) hiddenBy = undefined;
    } else if (tag === "br") prose.separate("\n");
    else if (tag === "abbr" || tag === "acronym") {
      if (isEnd && abbreviation) prose.abbreviations.push({ ...abbreviation, end: prose.length });
      const found = /(\stitle\s*=\s*(["']))(.*?)\2/is.exec(markup);
      abbreviation = found
        ? {
            start: prose.length,
            title: entities?.decodeHTML(found[3]!) ?? found[3]!,
            place: place + found.index + found[1]!.length,
          }
        : undefined;
    } else if (OMITTED_TAGS.has(tag) || SKIPPED_TAGS.has(tag)) {
      // Without its end tag nearby it is more likely a placeholder, as in "run <script>".
      const rest = source.slice(place, place + 2000).toLowerCase();
      if (!isEnd && rest.includes(`</${tag}>`)) hiddenBy = tag;
      prose.omit(place);
    } else if (BLOCK_TAGS.has(tag) || tag === "img") prose.separate(" ");
  }

  function writeLeaf(node: Node): Range {
    hiddenBy = abbreviation = undefined;
    return prose.block(() => writeInline(node));
  }

  function writeAbbreviations(node: Node): void {
    for (const { 1: label, 2: short, 3: long, index } of slice(node).matchAll(ABBREVIATION)) {
      const place = node.from + index;
      prose.definitions.push({
        shortForm: prose.block(() => prose.write(short!, place + 2)),
        longForm: prose.block(() => prose.write(long!, place + label!.length)),
      });
    }
  }

  function visitBlock(node: Node): void {
    const { name } = node;
    const level = /Heading(\d)$/.exec(name)?.[1];
    if (level) prose.headings.push({ ...writeLeaf(node), level: Number(level) });
    else if (name === "Table") {
      const rows: Range[][] = [];
      const range = prose.range(() => {
        for (const row of childrenOf(node)) rows.push(row.getChildren("TableCell").map(writeLeaf));
      });
      prose.tables.push({ ...range, rows });
    } else if (name === "HTMLBlock") {
      let markup = slice(node);
      if (node.firstChild) markup = markup.replace(/^[ >]+/gm, (marks) => " ".repeat(marks.length));
      // After a blank line a table goes on in a new block, where the parser would drop its tags.
      const table = /^\s*<\/?t(?:[rdh]|head|body)\b/i.test(markup) ? "<table>" : "";
      prose.block(() =>
        html!.writeHtml(prose, table + markup, node.from - table.length, context.name),
      );
    } else if (name === "Paragraph" && slice(node).search(ABBREVIATION) === 0) {
      prose.regions.push({ kind: "glossary", ...prose.range(() => writeAbbreviations(node)) });
    } else if (name === "Paragraph" || name === "Task") {
      const isContents = node.parent?.name === "ListItem" && CONTENTS_ENTRY.test(slice(node));
      if (!isContents && !MDX_STATEMENT.test(slice(node))) writeLeaf(node);
    } else if (!SKIPPED.test(name)) childrenOf(node).forEach(visitBlock);
  }

  visitBlock(tree.topNode);
  return finishSource(prose, original);
}

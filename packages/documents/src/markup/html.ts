import type { Range, Region } from "@sdu/text";
import { load } from "cheerio";
import { getEncoding } from "encoding-sniffer";
import { decodeHTML } from "entities/decode";
import { adapter, type Htmlparser2TreeAdapterMap } from "parse5-htmlparser2-tree-adapter";
import { decode, elementCounter, MAX_DEPTH, tooDeep } from "../core.js";
import type { Extracted, ReadContext } from "../document.js";
import { finishSource } from "./finish.js";
import { BLOCK_TAGS, isDescription, OMITTED_TAGS, SKIPPED_TAGS } from "./html-tags.js";
import { isNoteMark, Prose } from "./prose.js";

type Node = Htmlparser2TreeAdapterMap["node"];
type Element = Htmlparser2TreeAdapterMap["element"];

/** Matches any of these words among an element's classes and roles. */
const anyOf = (words: string): RegExp =>
  new RegExp(`(?:^|\\s)(?:${words.replaceAll(" ", "|")})(?:\\s|$)`, "i");

/** What Sphinx, DocBook, Texinfo, MediaWiki and their like call navigation, listings and marks. */
const SKIPPED_CLASSES = anyOf(
  "navigation search doc-toc doc-backlink doc-noteref navheader navfooter nav-panel navbar breadcrumbs? sphinxsidebar toc toctree-wrapper shortcontents headerlink copiable-link copiable-anchor footnote-ref(?:erence)? mw-editsection sr-only visually-hidden programlisting sig indextable",
);
const OMITTED_CLASSES = anyOf("math katex MathJax mwe-math-element");
const REGION_CLASSES: readonly (readonly [Region["kind"], RegExp])[] = [
  ["abstract", anyOf("abstract doc-abstract ltx_abstract")],
  ["references", anyOf("references bibliography doc-bibliography ltx_bibliography")],
  ["glossary", anyOf("glossary glosslist doc-glossary")],
];

/** XHTML's empty elements, which in HTML would stay open and hide the rest of the page. */
const SELF_CLOSED = /<(?:script|style|title|textarea|iframe|code|tt|pre|nav)\b[^<>]*\/>/gi;
/** What MathJax would set as maths. */
const TEX =
  /\\\((?:[^\\]|\\[^()]){1,500}\\\)|\\\[(?:[^\\]|\\[^[\]]){1,2000}\\\]|\$\$[^$]{1,2000}\$\$/g;
const ENTITY = /&#?\w{1,32};?/y;

function isTag(node: Node | undefined | null, name: string): node is Element {
  return !!node && adapter.isElementNode(node) && node.name === name;
}

/** Whether an element is a footnote's mark, a line of contents, or Texinfo's "Next, Previous, Up". */
function isNavigation(element: Element): boolean {
  const { name, children, attribs, parent } = element;
  const isMark = (node: Node): boolean =>
    isTag(node, "a") || (adapter.isTextNode(node) && isNoteMark(node.data));
  if (name === "sup") return isTag(parent, "a") || children.some(isMark);
  if (name === "p") return children.some((child) => isTag(child, "a") && child.attribs.accesskey);
  if (name !== "a" || !isTag(parent, "li") || !/^[^:]*#/.test(attribs.href ?? "")) return false;
  const isAside = (node: Node): boolean =>
    isTag(node, "ul") || isTag(node, "ol") || (adapter.isTextNode(node) && !node.data.trim());
  return parent.children.length < 6 && parent.children.every((n) => n === element || isAside(n));
}

const insertBefore: typeof adapter.insertBefore = (parent, node, sibling) => {
  parent.children.splice(parent.children.lastIndexOf(sibling), 0, node);
  node.parent = parent;
};

function parse(html: string, name: string): readonly Node[] {
  let depth = 0;
  // Counting tags refuses at once. The parser counts too, since it repeats what is left unclosed.
  const [countTag, countElement] = [elementCounter(name), elementCounter(name)];
  for (const _ of html.matchAll(/<[a-z]/gi)) countTag();
  // Checked while parsing, because the parser's time is the depth times the length.
  const treeAdapter: typeof adapter = {
    ...adapter,
    createElement: (...parts) => {
      countElement();
      return adapter.createElement(...parts);
    },
    onItemPush: () => {
      if (++depth > MAX_DEPTH) throw tooDeep(name);
    },
    onItemPop: () => void depth--,
    // What is astray in a table goes before it, and the adapter searches all its siblings for that.
    insertBefore,
    insertTextBefore: (parent, text, table) =>
      insertBefore(parent, adapter.createTextNode(text), table),
  };
  const closed = html.replace(SELF_CLOSED, (tag) => `<wbr${" ".repeat(tag.length - 5)}>`);
  return load(closed, { sourceCodeLocationInfo: true, treeAdapter }).root()[0]!.children;
}

/** Adds the prose of some HTML, which starts at `offset` in a source called `name`. */
export function writeHtml(prose: Prose, html: string, offset: number, name: string): void {
  let row: Range[] | undefined;
  let rows: Range[][] | undefined;

  /** Writes a node's text in pieces, since entities and CRLF put it out of step with its source. */
  function writeText(data: string, start: number, end: number): void {
    const text = data.replace(TEX, (maths) => "\0".repeat(maths.length));
    const flush = (from: number, to: number, place: number): void => {
      for (const { 0: piece, index } of text.slice(from, to).matchAll(/\0+|[^\0]+/g)) {
        if (piece[0] === "\0") prose.omit(offset + place + index);
        else prose.write(piece, offset + place + index);
      }
    };
    let from = 0;
    let place = start;
    for (let at = 0, source = start; at < data.length && source < end; ) {
      ENTITY.lastIndex = source;
      const entity = html[source] === "&" ? ENTITY.exec(html)?.[0] : undefined;
      if (entity === undefined && html[source] === data[at]) {
        at++;
        source++;
        continue;
      }
      if (entity !== undefined) at += decodeHTML(entity).length;
      else if (html[source] === "\r" && html[source + 1] !== "\n") at++;
      // The parser joins the text on the two sides of a stray end tag.
      source =
        html[source] === "<"
          ? html.indexOf(">", source) + 1 || end
          : source + (entity?.length ?? 1);
      flush(from, at, place);
      from = at;
      place = source;
    }
    flush(from, data.length, place);
  }

  function attributePlace(element: Element, attribute: string): number {
    const location = adapter.getNodeSourceCodeLocation(element);
    const { startOffset = 0, endOffset = 0 } = location?.attrs?.[attribute] ?? location ?? {};
    const opening = /^[^=]*=\s*["']?/.exec(html.slice(startOffset, endOffset));
    return offset + startOffset + (opening?.[0].length ?? 0);
  }

  function visit(node: Node): void {
    if (adapter.isTextNode(node)) writeText(node.data, node.startIndex ?? 0, node.endIndex ?? 0);
    if (!adapter.isElementNode(node)) return;
    const { name: tag, attribs } = node;
    const classes = `${attribs.class ?? ""} ${attribs.role ?? ""}`;
    const isBlock = BLOCK_TAGS.has(tag);
    if (isBlock) prose.separate();
    const isHidden = "hidden" in attribs || /display:\s*none/.test(attribs.style ?? "");
    const isPage = tag === "html" || tag === "body" || tag === "main";
    if (SKIPPED_TAGS.has(tag) || isNavigation(node)) return;
    if (!isPage && (isHidden || SKIPPED_CLASSES.test(classes))) return;
    if (OMITTED_TAGS.has(tag) || (!isPage && OMITTED_CLASSES.test(classes))) {
      if (!isBlock) prose.omit(offset + (node.startIndex ?? 0));
      return;
    }
    const start = prose.length;
    visitContent(node);
    if (!isBlock) return;
    prose.separate();
    const kind = REGION_CLASSES.find(([, pattern]) => pattern.test(classes))?.[0];
    if (kind) prose.regions.push({ kind, start, end: prose.length });
  }

  function visitContent(element: Element): void {
    const { name: tag, attribs, children } = element;
    const content = (): Range => prose.range(() => children.forEach(visit));
    if (tag === "br") prose.separate("\n");
    else if (tag === "img") {
      prose.separate(" ");
      if (!isDescription(attribs.alt ?? "")) return;
      prose.block(() => prose.write(attribs.alt!, attributePlace(element, "alt")));
    } else if ((tag === "abbr" || tag === "acronym") && attribs.title) {
      const place = attributePlace(element, "title");
      prose.abbreviations.push({ ...content(), title: attribs.title, place });
    } else if (/^h[1-6]$/.test(tag)) prose.headings.push({ ...content(), level: Number(tag[1]) });
    else if (tag === "table" || tag === "dl") {
      const outer = { row, rows };
      const own: Range[][] = [];
      [row, rows] = [undefined, own];
      const range = content();
      ({ row, rows } = outer);
      // A table that only lays out a page has headings in its cells.
      const isLayout =
        attribs.role === "presentation" || (prose.headings.at(-1)?.end ?? 0) > range.start;
      if (!isLayout) prose.tables.push({ ...range, rows: own, isList: tag === "dl" });
    } else {
      if (tag === "tr" || tag === "dt") {
        row = [];
        rows?.push(row);
      }
      const range = content();
      if (/^(?:t[dh]|d[td])$/.test(tag)) row?.push(range);
    }
  }

  parse(html, name).forEach(visit);
}

/** The prose of an HTML page, in the encoding that it declares unless another is given. */
export async function readHtml(bytes: Buffer, context: ReadContext): Promise<Extracted> {
  const encoding =
    context.encoding ??
    getEncoding(bytes, { defaultEncoding: "utf-8", maxBytes: 8192 }).toLowerCase();
  const html = await decode(bytes, { ...context, encoding });
  const prose = new Prose();
  writeHtml(prose, html, 0, context.name);
  return finishSource(prose, html);
}

import {
  type BlockParser,
  type Element,
  type MarkdownConfig,
  parser,
  Strikethrough,
  Table,
  TaskList,
} from "@lezer/markdown";
import { elementCounter, MAX_DEPTH, tooDeep } from "../core.js";

/** Inline syntax beyond GFM, as the name of a node and what it matches at a first character. */
const INLINE: readonly (readonly [node: string, first: string, pattern: RegExp])[] = [
  // As in Pandoc, "$5 and $6" is not maths.
  ["Maths", "$", /\$\$[^$]{1,4000}\$\$|\$(?!\s)(?:[^$\\]|\\.){1,500}(?<!\s)\$(?!\d)/sy],
  ["Maths", "\\", /\\\((?=[^)]{0,40}[\\^_=])(?:[^\\]|\\[^()]){1,500}\\\)/y],
  ["Template", "{", /\{\{[^{}]{1,500}\}\}|\{%[^{}]{1,500}%\}/y],
  // Footnote marks, GitHub's alerts, Pandoc's citations, and attributes.
  ["Annotation", "[", /\[(?:\^[^\s[\]]{1,50}\]:?|![A-Za-z]{1,12}\]|@[^[\]]{1,200}\])/y],
  ["Annotation", "<", /<sup>[\d,–*†‡[\] -]{1,20}<\/sup>/y],
  ["Annotation", "{", /\{(?::? ?[#.][\w-][^{}\n]{0,200}|\/\*[^{}]{0,500}\*\/)\}/y],
];

const extras: MarkdownConfig = {
  defineNodes: [
    "Maths",
    "Template",
    "Annotation",
    { name: "MathsBlock", block: true },
    {
      name: "Admonition",
      block: true,
      composite(_, line, indent) {
        if (line.indent < line.baseIndent + indent && line.next > -1) return false;
        line.moveBaseColumn(line.baseIndent + indent);
        return true;
      },
    },
  ],
  parseInline: INLINE.map(([node, first, pattern], index) => ({
    name: `${node}${index}`,
    before: "Escape",
    parse(context, next, position) {
      if (next !== first.charCodeAt(0)) return -1;
      pattern.lastIndex = position - context.offset;
      const found = pattern.exec(context.text);
      if (!found) return -1;
      return context.addElement(context.elt(node, position, position + found[0].length));
    },
  })),
  parseBlock: [
    {
      // MkDocs indents the prose of a note or a tab, which would make it code.
      name: "Admonition",
      before: "FencedCode",
      parse(context, line) {
        if (!/^(?:(?:!!!|\?\?\?\+?) \w|=== ")/.test(line.text.slice(line.pos))) return false;
        context.startComposite("Admonition", line.pos, 4);
        line.moveBase(line.text.length);
        return null;
      },
    },
    {
      name: "MathsBlock",
      before: "FencedCode",
      parse(context, line) {
        if (line.text.slice(line.pos).trim() !== "$$") return false;
        const start = context.lineStart + line.pos;
        // A blank line ends it too, so that a stray $$ cannot hide the rest of the document.
        while (context.nextLine() && line.text.trim() && !line.text.includes("$$"));
        const end = context.lineStart + line.text.length;
        context.nextLine();
        context.addElement(context.elt("MathsBlock", start, end));
        return true;
      },
      endLeaf: (_, line) => line.text.slice(line.pos).trim() === "$$",
    },
  ],
};

/** The most characters whose inline markup is parsed together. */
const WINDOW = 4000;

/** Where to cut a long paragraph: at the latest of the boundaries that markup seldom crosses. */
function windowEnd(text: string, start: number): number {
  if (text.length - start <= WINDOW) return text.length;
  const half = start + WINDOW / 2;
  const tail = text.slice(half, start + WINDOW);
  const cut = [".\n", ". ", "\n", " "].map((mark) => tail.lastIndexOf(mark)).find((at) => at >= 0);
  return half + (cut ?? tail.length - 1) + 1;
}

/** Parses GitHub's Markdown, with maths and the marks of site generators, in linear time. */
export function parseMarkdown(source: string, name: string): ReturnType<typeof parser.parse> {
  const [countBlock, countText] = [elementCounter(name), elementCounter(name)];
  const checkLimits: BlockParser = {
    name: "Limits",
    before: "LinkReference",
    parse(context) {
      if (context.depth > MAX_DEPTH) throw tooDeep(name);
      countBlock();
      return false;
    },
  };
  const own = parser.configure([
    Table,
    TaskList,
    Strikethrough,
    extras,
    { parseBlock: [checkLimits] },
  ]);
  // The library's time is quadratic in the links and stray marks of one paragraph.
  const parseWindow = own.parseInline.bind(own);
  own.parseInline = (text, offset) => {
    countText();
    const windows: Element[][] = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = windowEnd(text, start);
      windows.push(parseWindow(text.slice(start, end), offset + start));
    }
    return windows.flat();
  };
  return own.parse(source);
}

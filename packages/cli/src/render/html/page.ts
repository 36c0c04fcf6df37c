import { createHash } from "node:crypto";
import type { Renderer } from "../renderer.js";
import { articleHtml } from "./article.js";
import { escapePhrase } from "./escape.js";
import { STYLE } from "./style.js";
import { TOOLTIP_SCRIPT } from "./tooltip.js";

const hashOf = (source: string): string =>
  `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** The page can load nothing, and can run only its own style and script. */
const POLICY = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(TOOLTIP_SCRIPT)}; base-uri 'none'; form-action 'none'`;

const opening = (title: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapePhrase(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<div id="tooltip" role="tooltip" hidden><dl></dl></div>
<script>${TOOLTIP_SCRIPT}</script>
<main>
`;

/** One self-contained page, with an article for each document. */
export const html: Renderer = {
  result: (result, index, document) =>
    (index === 0 ? opening(`Acronyms: ${result.id}`) : "") +
    articleHtml(result, document, `d${index + 1}`),
  end: (count) =>
    `${count === 0 ? `${opening("Acronyms")}<p>No documents.</p>\n` : ""}</main>\n</body>\n</html>\n`,
};

import fc from "fast-check";
import { expect, test } from "vitest";
import { readOne } from "../../testing/read-one.js";
import { locator } from "../locate.js";

const read = (source) => readOne("a.md", source);

test.each([
  ["a *neural* [net\nwork](http://x.org/AB 'CD') (**NN**)", "a neural net work (NN)"],
  ["---\ntitle: AB\n---\n# One {#two}\n\n```\nCD\n```\n\n    EF\n\n<!-- GH -->\nend", "One\n\nend"],
  ["---\n\nA rule, then\n\n---\nprose", "A rule, then\n\nprose"],
  ["A`x`B, $X_Y$, <kbd>ALT</kbd> and https://x.org/AB.", "A… B, …, … and …."],
  ["$5 to $6, $k$-means\n$$\nAB\n$$\nend", "$5 to $6, k-means\n\nend"],
  [
    "long form [LF], [a ref] and AT&amp;T\\*[^1]\n\n[a ref]: http://AB",
    "long form [LF], a ref and AT&T*",
  ],
  ["- [Intro](#intro)\n- one\n- two\n\n> quoted\n> on", "one\n\ntwo\n\nquoted on"],
  ["![CI](a.svg) ![A map of the USA](b.png)", "A map of the USA"],
  ['<p align="center">Hi <code>AB</code></p>\n\n<script>CD</script>', "Hi …"],
  ["a | b\n--|--| \nc | d", "a\n\nb\n\nc\n\nd"],
  ['!!! note "Mind"\n\n    Some *prose*.\n\n        AB\n\nend', "Some prose.\n\nend"],
  ["<table>\n\n<tr><td>A</td><td>B</td></tr>\n\n</table>", "A\n\nB"],
  ["API: an interface\nCLI: a command\nline", "API: an interface\nCLI: a command line"],
])("reads %j", async (source, text) => {
  for (const lineEnd of ["\n", "\r\n", "\r"])
    expect((await read(source.replaceAll("\n", lineEnd))).text).toBe(text);
});

test("words lead back to their line and column", async () => {
  const { at } = await read("---\na: b\n---\r\n# Title\r\n\r\n> The *big*\r\n> &amp; `x`  NN");
  expect([at("Title"), at("big"), at("NN")]).toEqual([
    { line: 4, column: 3 },
    { line: 6, column: 8 },
    { line: 7, column: 14 },
  ]);
});

test("any mix of markup keeps each word's place", async () => {
  const pieces = "AB |*|**|`|[|](x) |\n|\n\n|\r\n|> |- |# |&amp;|<b>|<p>|  |$|\\|\t".split("|");
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), async (parts) => {
      const lines = parts.join("").split(/\r?\n/);
      const document = await read(parts.join(""));
      for (const { index } of document.text.matchAll(/AB/g)) {
        const { line, column } = locator(document)(index);
        expect(lines[line - 1].slice(column - 1, column + 1)).toBe("AB");
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("abbreviations are definitions", async () => {
  const source = 'The <abbr title="World Health Organization">WHO</abbr>.\n\n*[UN]: United Nations';
  expect((await read(source)).pairs).toEqual([
    "WHO=World Health Organization",
    "UN=United Nations",
  ]);
});

test("headings open the abstract and the references", async () => {
  const { parts } = await read("# Abstract\none\n## Intro\ntwo\n## 7. References\nthree\n## End");
  expect(parts.filter((part) => !part.startsWith("heading"))).toEqual([
    "abstract: one",
    "references: three",
  ]);
});

test("a long paragraph keeps its links whole, and deep nesting is refused", async () => {
  const { text } = await read("See [the link](http://x.org/AB). ".repeat(400));
  expect(text).toBe("See the link. ".repeat(400).trim());
  await expect(read("> ".repeat(600))).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
});

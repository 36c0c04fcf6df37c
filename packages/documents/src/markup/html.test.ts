import { expect, test } from "vitest";
import { readOne } from "../../testing/read-one.js";

const read = (source) => readOne("a.html", source);
const WHO = '<abbr title="World Health Organization">WHO</abbr>';

test.each([
  [
    "<p>a <b>neu</b>ral\n  <a href=AB>net</a>&nbsp;(NN)<p>two<br>lines",
    "a neural net (NN)\n\ntwo\nlines",
  ],
  [
    "<title>AB</title><nav>CD</nav><script>EF</script><style>GH</style><pre>IJ</pre><!-- KL -->x",
    "x",
  ],
  ["A<code>x</code>B <tt>CD</tt> <math><mi>E</mi></math> \\(F_G\\)", "A… B …"],
  [
    '<script src="a.js"/><p hidden>AB<p>NN<sup><a href="#1">1</a></sup><sup>2,3</sup><img src=a.png>s',
    "NN s",
  ],
  ['<ul><li><a href="#a">Contents</a><li>see <a href="#a">this</a></ul>', "see this"],
  ["<table>astray<tr><td>one<td>two</table>", "astray\n\none\n\ntwo"],
])("reads %j", async (source, text) => expect((await read(source)).text).toBe(text));

test("words lead back to their line and column", async () => {
  const { at } = await read("<p>&eacute;&#x1F600; AB\r\n  x</i> CD\r<b>EF</b>");
  expect([at("AB"), at("CD"), at("EF")]).toEqual([
    { line: 1, column: 22 },
    { line: 2, column: 9 },
    { line: 3, column: 4 },
  ]);
});

test("an abbreviation is spelled out once, at its first use", async () => {
  const { text, pairs, at, parts } = await read(`<p>The ${WHO}'s aim.\n<h2>${WHO} again</h2>`);
  expect(text).toBe("The WHO's (World Health Organization) aim.\n\nWHO again");
  expect(pairs).toEqual(["WHO=World Health Organization"]);
  expect(parts).toEqual(["heading: WHO again"]);
  expect([at("WHO"), at("World"), at("aim")].map(({ column }) => column)).toEqual([48, 21, 61]);
});

test.each([`World Health Organization (${WHO})`, `${WHO} (World Health Organization)`])(
  "what the prose spells out is not written again: %s",
  async (source) => {
    const { text, pairs } = await read(source);
    expect(text).toBe(source.replace(WHO, "WHO"));
    expect(pairs).toEqual(["WHO=World Health Organization"]);
  },
);

test("a list of terms is a glossary only if it spells them out", async () => {
  const { pairs, parts } = await read(
    "<dl><dt>UN<dd>United Nations</dl><dl><dt>HOME<dd>Your folder</dl><div class=abstract>x</div>",
  );
  expect(pairs).toEqual(["UN=United Nations"]);
  expect(parts).toEqual(["glossary: UN\n\nUnited Nations", "abstract: x"]);
});

test("a page is read in the encoding that it declares, or else as UTF-8", async () => {
  const legacy = Buffer.from('<meta charset="ISO-8859-1"><p>\x93caf\xe9\x94', "latin1");
  expect((await read(legacy)).text).toBe("“café”");
  expect((await read("<p>café")).text).toBe("café");
  expect((await read(Buffer.from('\ufeff<meta charset="utf-8">é', "utf16le"))).text).toBe("é");
  await expect(read(Buffer.from("<p>caf\xe9", "latin1"))).rejects.toThrow(/--encoding/);
});

test("deep or dense markup is refused, but unclosed paragraphs do not nest", async () => {
  await expect(read("<div>".repeat(600))).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" });
  await expect(read("<p>".repeat(1_000_001))).rejects.toThrow(/1,000,000 elements/);
  expect((await read("<li><p>a".repeat(600))).text).toHaveLength(3 * 600 - 2);
});

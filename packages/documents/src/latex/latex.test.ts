import { expect, test } from "vitest";
import { collect } from "../../../../testing/collect.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { readOne } from "../../testing/read-one.js";
import { readDocuments } from "../read-documents.js";

const read = (source) => readOne("a.tex", source);
const tex = String.raw;

test.each([
  [
    "a \\emph{neural}~{\\bf n}et% AB\n  work\\cite[p.~1]{CD} ({\\em NN})\n\nnext",
    "a neural network (NN)\n\nnext",
  ],
  [
    tex`\early{AB}\documentclass{AB}\usepackage{CD}\title{T}\begin{document}x\end{document}EF`,
    "T\n\nx",
  ],
  [
    tex`a $AB$ b \[CD\] c \begin{align*}EF\end{align*} d \verb|GH$| e \texttt{IJ} \ref{KL}`,
    "a … b … c … d … e …",
  ],
  [tex`a\begin{verbatim}AB {$\end{verbatim}b \iffalse CD \fi\href{http://EF%20}{c}`, "a\n\nb c"],
  [
    tex`$k$-means, TGF-$\beta$, CO$_2$, caf\'e, na\"{\i}ve, R\&D---\textsc{bert}`,
    "k-means, TGF-β, CO2, café, naïve, R&D—BERT",
  ],
  [
    tex`\newcommand{\ours}[1]{#1Net\xspace}\def\be{\begin{equation}}\def\ee{\end{equation}}\ours{X} is \be AB \ee`,
    "XNet is …",
  ],
  [tex`a neural\footnote{A note.} net`, "a neural net\n\nA note."],
  ["it costs $5 \\label{open\n\nand } goes} on", "it costs $5 goes on"],
])("reads %j", async (source, text) => {
  for (const lineEnd of ["\n", "\r\n"])
    expect((await read(source.replaceAll("\n", lineEnd))).text).toBe(text);
});

test.each([
  tex`\newacronym{nn}{NN}{neural net} \Glspl{nn}, \gls{nn}, \acrlong{nn}, \acrshortpl{nn}`,
  tex`\acrodef{nn}[NN]{neural net} \Acp{nn}, \ac{nn}, \acl{nn}, \acsp{nn}`,
  tex`\DeclareAcronym{nn}{short = NN, long = {neural net} } \Acp{nn}, \ac{nn}, \acl{nn}, \acsp{nn}`,
  tex`\Acp{NN}, \ac{NN}, \acl{NN}, \acsp{NN} \begin{acronym}[NN]\acro{NN}{neural net}\end{acronym}`,
])("acronym commands read as they print: %s", async (source) => {
  const { text, pairs } = await read(source);
  expect(text).toBe("Neural nets (NNs), NN, neural net, NNs");
  expect(pairs).toEqual(["NNs=Neural nets"]);
});

test("an acronym that no command spells out is defined in a glossary, at its declaration", async () => {
  const { pairs, parts, at } = await read(
    "\\newacronym{un}{UN}{United Nations}\nThe \\acrshort{un}.",
  );
  expect(pairs).toEqual(["UN=United Nations"]);
  expect(parts).toEqual(["glossary: UN\n\nUnited Nations"]);
  expect([at("UN"), at("United")]).toEqual([
    { line: 2, column: 5 },
    { line: 1, column: 21 },
  ]);
});

test("declarations come from the files of the same project", async () => {
  const path = tempFolder({
    "main.tex": tex`\documentclass{book}\input{terms}\begin{document}\gls{un}\include{ch/1}\end{document}`,
    "terms.tex": tex`\newacronym{un}{UN}{United Nations}`,
    "ch/1.tex": tex`The \gls{un}.`,
  });
  const first = async (name) => (await collect(readDocuments([path(name)])))[0].text;
  expect(await first("main.tex")).toBe("United Nations (UN)");
  expect(await first("")).toBe("The United Nations (UN).");
  expect(await first("ch/1.tex")).toBe("The UN.");
});

test("environments make regions and glossaries", async () => {
  const { pairs, parts } = await read(tex`\begin{abstract}One\end{abstract}\section*{Two}
    \begin{tabular}{ll}\hline UN & United Nations \\ \hline\end{tabular}
    \begin{tabular}{lr}CNN & 91\end{tabular}
    \begin{description}\item[OS] operating system\end{description}
    \begin{thebibliography}{9}\bibitem{AB} A book.\end{thebibliography}`);
  expect(pairs).toEqual(["UN=United Nations", "OS=operating system"]);
  expect(parts).toEqual([
    "abstract: One",
    "heading: Two",
    "glossary: UN\n\nUnited Nations",
    "table: CNN\n\n91",
    "glossary: OS\n\noperating system",
    "references: A book.",
  ]);
});

test.each(["{".repeat(600), `\\def\\a#1{#1#1}${"\\a{".repeat(60)}x${"}".repeat(60)}`])(
  "deep nesting and runaway macros are refused: %#",
  (source) => expect(read(source)).rejects.toMatchObject({ code: "INPUT_TOO_LARGE" }),
);

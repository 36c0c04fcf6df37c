const words = (list: string): string[] => list.trim().split(/\s+/);
const each = <T>(list: string, value: T): [string, T][] => words(list).map((name) => [name, value]);

/** Commands that print nothing of their first so many arguments. */
export const SILENT: ReadonlyMap<string, number> = new Map([
  ...each(
    `- / @ ! bf bfseries bigskip boldmath bottomrule centering clearpage cleardoublepage em endhead
    endfirsthead endfoot endlastfoot footnotemark footnotesize hfill hline huge Huge it itshape large
    Large LARGE maketitle mdseries medskip midrule newpage noindent normalfont normalsize protect
    raggedleft raggedright relax rm rmfamily sc scriptsize scshape selectfont sf sffamily sl slshape
    small smallskip tableofcontents listoffigures listoftables tightlist tiny toprule upshape vfill
    xspace appendix printglossary printglossaries printacronyms printbibliography printindex
    frontmatter mainmatter backmatter unskip ignorespaces nobreak allowbreak strut balance colrule botrule`,
    0,
  ),
  ...each(
    `label index vspace hspace includegraphics includepdf bibliography bibliographystyle
    addbibresource usepackage RequirePackage pagestyle thispagestyle pagenumbering color
    textcolor colorbox rowcolor cellcolor cline hypersetup lstset lstinputlisting graphicspath
    captionsetup tikzset geometry newcounter stepcounter nocite hyphenation hypertarget hyperlink
    foreignlanguage selectlanguage scalebox rotatebox raisebox parbox glsadd acused acroextra todo
    author address affiliation institute email date orcid markright ccsdesc phantom cmidrule
    setacronymstyle noalign`,
    1,
  ),
  ...each(
    `setlength addtolength setcounter addtocounter multicolumn multirow resizebox rule fontsize
    markboth newtheorem DeclareMathOperator addtocontents newcolumntype nomenclature`,
    2,
  ),
  ...each("definecolor addcontentsline newenvironment renewenvironment NewDocumentCommand", 3),
]);

/** Commands whose argument stands in a sentence, but is not prose. */
export const OMITTED_COMMANDS: ReadonlySet<string> = new Set(
  words(`ref eqref pageref autoref cref Cref vref nameref citet citeauthor citeyear textcite
  onlinecite texttt code path file url nolinkurl ensuremath doi cmd cs`),
);

/** Citations that can be left out of a sentence, even between a long form and its short form. */
export const CITATION = /^(?:[cC]ite(?:p|alp|alt)?|(?:paren|auto|foot|super)cite)$/;

/** Commands that print a character or a word. */
export const SYMBOLS: ReadonlyMap<string, string> = new Map([
  ...[..."&%$#_{}"].map((mark): [string, string] => [mark, mark]),
  ...each(", ; : quad qquad enspace thinspace space and", " "),
  ...words(`ss=ß o=ø O=Ø l=ł L=Ł ae=æ AE=Æ oe=œ aa=å AA=Å i=i S=§ dots=... ldots=... slash=/
    textendash=– textemdash=— textquotesingle=' textquoteright=’ textquoteleft=‘ textless=<
    textgreater=> textunderscore=_ textregistered=® texttrademark=™ copyright=© TeX=TeX LaTeX=LaTeX
    LaTeXe=LaTeX BibTeX=BibTeX`).map((pair) => pair.split("=") as [string, string]),
]);

/** The combining character of each accent. */
export const ACCENTS: ReadonlyMap<string, string> = new Map(
  [..."`'^~=u.\"rHvc"].map((name, index) => [
    name,
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"[index]!,
  ]),
);

/** From the highest level to the lowest. */
export const HEADINGS: readonly string[] = words(
  "title part chapter section subsection subsubsection paragraph subparagraph frametitle",
);

/** Environments of maths, drawings and pseudocode. */
export const HIDDEN_ENVIRONMENT =
  /^(?:equation|align|alignat|flalign|gather|multline|eqnarray|IEEEeqnarray|displaymath|math|dmath|tikzpicture|tikzcd|picture|pspicture|algorithmic)$/;

/** How many arguments each environment takes before its content. */
export const ENVIRONMENT_ARGUMENTS: ReadonlyMap<string, number> = new Map([
  ...each(
    "tabular longtable supertabular xtabular tblr minipage multicols thebibliography subfigure otherlanguage spacing column adjustbox",
    1,
  ),
  ...each("tabular* tabularx tabulary xltabular wrapfigure wraptable list", 2),
]);

export const TABLE_ENVIRONMENT = /^(?:(?:x|xl|super)?tabular[*xy]?|longtable|tblr)$/;

/** Which forms of an entry a command of glossaries, acronym or acro prints. */
export interface Use {
  /** `first` is both forms at the first use, and the short form after it. */
  readonly form: "first" | "short" | "long" | "full";
  readonly isPlural: boolean;
  readonly isCapitalized: boolean;
}

const USES: readonly (readonly [Use["form"], RegExp])[] = [
  ["first", /^(?:c?gls|ac|iac)(pl?)?$/],
  [
    "short",
    /^(?:acs|acsu|acrshort|gls(?:xtr|entry|fmt)short|gls(?:entry|fmt)?(?:text|name)|gls(?=plural))(pl?|plural)?$/,
  ],
  ["long", /^(?:acl|aclu|acrlong|gls(?:xtr|entry|fmt)long|glsdesc)(pl?)?$/],
  ["full", /^(?:acf|acfi|acrfull|gls(?:xtr|entry|fmt)full|glsfirst)(pl?|plural)?$/],
];

/** What a command such as `\Glspl` or `\acs` asks for, if it is one of those. */
export function useOf(command: string): Use | undefined {
  for (const [form, pattern] of USES) {
    const found = pattern.exec(command.toLowerCase());
    if (found) return { form, isPlural: !!found[1], isCapitalized: /^[A-Z]/.test(command) };
  }
  return undefined;
}

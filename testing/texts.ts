import fc from "fast-check";

const PIECES = [
  ..."( ) [ ] { } , ; : . ? - / & = $ \\ ' \" * | ’s".split(" "),
  ..."the of and a or We use called stands for model neural network Graph Neural mRNA rpm".split(
    " ",
  ),
  ..."NN GNN GNNs CNN RL GPU U.S. R&D TGF-β 3D II ImageNet \\textbf{ https://a.org/API".split(" "),
  ...["neural network (NN)", "graph neural network (GNN)", "revolutions per minute (rpm)"],
  ...[
    "\n",
    "\r\n",
    "\n\n",
    "\t",
    "  ",
    "\u00a0",
    "\u00ad",
    "\u200b",
    "e\u0301",
    "İ",
    "ß",
    "ﬁ",
    "𝒜",
    "🧪",
    "\ud800",
  ],
];

/** Any string at all, or one that is thick with acronyms, brackets and odd characters. */
export const anyText: fc.Arbitrary<string> = fc.oneof(
  fc.string({ unit: "binary", maxLength: 80 }),
  {
    weight: 5,
    arbitrary: fc
      .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", "")), {
        maxLength: 50,
        size: "max",
      })
      .map((parts) => parts.flat().join("")),
  },
);

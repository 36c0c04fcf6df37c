import { afterAll, describe, expect, test } from "vitest";
import { linkMentions } from "./link.js";
import { loadTagger } from "./load-tagger.js";

const tagger = await loadTagger();
afterAll(() => tagger.close());

const pairsIn = async (text) =>
  (await tagger.tag(text)).definitions.map(({ shortForm, longForm }) =>
    [shortForm, longForm].map(({ start, end }) => text.slice(start, end)).join("="),
  );
const shortFormsIn = async (text) =>
  (await tagger.tag(text)).shortForms.map(({ start, end }) => text.slice(start, end));

describe("definitions", () => {
  test.each([
    [
      "An OTDR (optical time domain reflectometer) found it.",
      "OTDR=optical time domain reflectometer",
    ],
    ["We logged sea surface salinity (SSS) daily.", "SSS=sea surface salinity"],
    [
      "It is what pilots like to call controlled flight into terrain (CFIT).",
      "CFIT=controlled flight into terrain",
    ],
    [
      "Growth factor 2 [GF2] fell, as did net root mass {NRM} [7].",
      "GF2=Growth factor 2",
      "NRM=net root mass",
    ],
    ["They took the Daily Stress Index (DSI; Orr & Vane, 1999).", "DSI=Daily Stress Index"],
    [
      "We use random forests [12] (RF) and gated units~\\cite{a} (GU).",
      "RF=random forests",
      "GU=gated units",
    ],
    ['See the Rivers and Canals Act 2004 ("RCA 2004").', "RCA 2004=Rivers and Canals Act 2004"],
    [
      "This Master Services Agreement (hereinafter referred to as the “MSA”) binds both.",
      "MSA=Master Services Agreement",
    ],
    [
      '"GDPR" means the General Data Protection Regulation.',
      "GDPR=General Data Protection Regulation",
    ],
    [
      "We use retrieval-augmented generation, or RAG, for this.",
      "RAG=retrieval-augmented generation",
    ],
    [
      "We use the mean time between failures, abbreviated as MTBF, here.",
      "MTBF=mean time between failures",
    ],
    [
      "RAID stands for redundant array of independent disks.",
      "RAID=redundant array of independent disks",
    ],
    [
      "The BERT model (Bidirectional Encoder Representations from Transformers) won.",
      "BERT=Bidirectional Encoder Representations from Transformers",
    ],
    ["Key: BMI, body mass index; OR, odds ratio.", "BMI=body mass index", "OR=odds ratio"],
    [
      "Note. SD = standard deviation; SE = standard error.",
      "SD=standard deviation",
      "SE=standard error",
    ],
    [
      "Terms\r\nVPN\tvirtual private network\r\nSSO    Single sign-on\r\n",
      "VPN=virtual private network",
      "SSO=Single sign-on",
    ],
    [
      "| API | application programming interface |\n| SLA | service level agreement |",
      "API=application programming interface",
      "SLA=service level agreement",
    ],
    [
      "Use a Content Delivery Network ([CDN](https://example.org/cdn)) for it.",
      "CDN=Content Delivery Network",
    ],
    ["We propose \\emph{graph wavelet pooling} (\\textbf{GWP}).", "GWP=graph wavelet pooling"],
    ["It has a trusted platform\r\nmodule\r\n(TPM) inside.", "TPM=trusted platform\r\nmodule"],
    ["We ran singular value decom-\nposition (SVD) on it.", "SVD=singular value decom-\nposition"],
    [
      "We used liquid chromatography-mass spectrometry (LC-MS) twice.",
      "LC-MS=liquid chromatography-mass spectrometry",
    ],
    ["Films of poly(vinyl alcohol) (P(VA)) dissolve.", "P(VA)=poly(vinyl alcohol)"],
    [
      "Both tumour necrosis factor α (TNF-α) and the Институт ядерной физики (ИЯФ) matter.",
      "TNF-α=tumour necrosis factor α",
      "ИЯФ=Институт ядерной физики",
    ],
    ["It spins at 900 revolutions per minute (r.p.m.) at idle.", "r.p.m.=revolutions per minute"],
    ["The World Wide Web Consortium (W3C) met.", "W3C=World Wide Web Consortium"],
    [
      "🧪👩‍🚀 (( ] The E\u0301cole des Hautes E\u0301tudes (EHE) met. [(",
      "EHE=E\u0301cole des Hautes E\u0301tudes",
    ],
    [
      "Put f(x) into (3) for the induced version (iv), as in step (B-i) and the options (optional).",
    ],
    ["(ABC) rose. Cells came from Sigma (St. Louis, MO) in Boston (USA), with their signal(s)."],
    [
      "We rank items (i.e., books) and entities (e.g., firms). Our steps include (i) one, and others include (I) two and (II) three.",
    ],
    ["It has a linear ink scale (that is, the amount of ink). Start it with krb5kdc (KDC)."],
    ["It has (I) busy periods, and idle intervals (II), and (III) others."],
    [
      "The first quarter (Q1) was slow for heart rate ( HR ) sensors.",
      "Q1=first quarter",
      "HR=heart rate",
    ],
    [
      "Key: CT, computed tomography; ECG, electrocardiogram.",
      "CT=computed tomography",
      "ECG=electrocardiogram",
    ],
    ["The “key performance indicators”, or KPIs, were met.", "KPIs=key performance indicators"],
    ["It has Lidar (Light Detection and Ranging).", "Lidar=Light Detection and Ranging"],
    ["In recent literature, RL has been popular (see Table 2; p < 0.05)."],
  ])("%j", async (text, ...pairs) => expect(await pairsIn(text)).toEqual(pairs));
});

test.each(["\r\n", "\n    ", "\u00a0", "  "])(
  "%j for each space loses no definition",
  async (gap) => {
    const text = `It tells the Securities and Exchange Commission (the "SEC") of natural killer cells (NK cells).
    We use AI (artificial intelligence) and random forests (RFs [12]) on key performance indicators, a.k.a. KPIs.`;
    const pairs = await pairsIn(text.replace(/\s+/g, gap));
    expect(pairs).toHaveLength(5);
    expect(pairs.map((pair) => pair.replace(/\s+/g, " "))).toEqual(await pairsIn(text));
  },
);

describe("mentions", () => {
  test.each([
    [
      "A CNN-based model reads NASA's mRNA data on two GPUs in the U.S. today.",
      "CNN NASA mRNA GPUs U.S.",
    ],
    ["Levels of TGF-β rose, and so did spending on R&D.", "TGF-β R&D"],
    ["It spins at 9 revolutions per minute (rpm), and the rpm is logged.", "rpm rpm"],
    ["A convolutional neural network (CNN) is no R-CNN.", "CNN R-CNN"],
    ["INTRODUCTION\n\nYou must NOT use the GPU in Phase II on ImageNet.", "GPU"],
    ["The API is at https://example.org/API/SDK today.", "API"],
    ["Rotations in SO(3) follow [GW96, ABK+05] in \\LaTeX and run on a CPU.", "CPU"],
    ["Broder, A.Z., and C.R. Marsh gave the U.S. Army 64MB of RAM.", "U.S. RAM"],
    ["", ""],
  ])("%j", async (text, expected) => expect((await shortFormsIn(text)).join(" ")).toBe(expected));

  test("each links to the nearest definition before it, or else the first after it", async () => {
    const links = linkMentions(
      await tagger.tag(
        "HR varies. The heart rate (HR) and HRs rose. The hazard ratio (HR) is the HR's name. GPU too.",
      ),
    );
    expect(links.map(({ definition }) => definition?.longForm.text)).toEqual([
      ...new Array(3).fill("heart rate"),
      ...new Array(2).fill("hazard ratio"),
      undefined,
    ]);
  });
});

test("text with no sentence ends is windowed, and nothing is lost or doubled", async () => {
  const found = await shortFormsIn("and then we run the model on a GPU with ".repeat(500));
  expect(found).toEqual(new Array(500).fill("GPU"));
  expect(
    await pairsIn(`${"x".repeat(200_000)} ${"( ".repeat(5000)} a fault tree analysis (FTA)`),
  ).toEqual(["FTA=fault tree analysis"]);
});

test("a batch gives the same as one text at a time", async () => {
  const texts = [
    "We train an LSTM.",
    "",
    "A hidden Markov model (HMM) beats a CRF on the WSJ corpus by a wide margin.",
  ];
  expect(await tagger.tagAll(texts)).toEqual(
    await Promise.all(texts.map((text) => tagger.tag(text))),
  );
});

test("labels sentences that are already split, of any length", async () => {
  const words = "We use long short - term memory ( LSTM ) .".split(" ");
  const labels = "O O B-long I-long I-long I-long I-long O B-short O O".split(" ");
  const repeat = (list) => new Array(40).fill(list).flat();
  expect(await tagger.tagWords([words, [], repeat(words)])).toEqual([labels, [], repeat(labels)]);
});

test("can be aborted", async () => {
  await expect(tagger.tag("A GPU.", { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
});

test("a text of many sections gives what its sentences give, wherever the cuts fall", async () => {
  const sentence =
    "The quick neural net model (QNM) and an OTDR (optical time domain reflectometer) use a GPU at 9 rpm. ";
  const one = await tagger.tag(sentence);
  const many = await tagger.tag(sentence.repeat(1000));
  expect(one.definitions).toHaveLength(2);
  for (const list of ["shortForms", "longForms"]) {
    const shifted = Array.from({ length: 1000 }, (_, at) =>
      one[list].map(({ start }) => start + at * sentence.length),
    );
    expect(many[list].map(({ start }) => start)).toEqual(shifted.flat());
  }
});

test("a definition that markup makes outranks the one that is found there", async () => {
  const text = "The World Health Organization (WHO) met, as the WHO does.";
  const span = (part) => ({
    text: part,
    start: text.indexOf(part),
    end: text.indexOf(part) + part.length,
  });
  const definitions = [
    { shortForm: span("WHO"), longForm: span("The World Health Organization"), confidence: 1 },
  ];
  const tagging = await tagger.tag({ text, definitions });
  expect(tagging.definitions).toEqual(definitions);
  expect(tagging.shortForms).toHaveLength(2);
});

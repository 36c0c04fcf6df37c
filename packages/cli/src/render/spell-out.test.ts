import { expect, test } from "vitest";
import { spellOut } from "./spell-out.js";

const EXPANSIONS = {
  AI: "artificial intelligence",
  DOF: "degree of freedom",
  GPU: "graphics processing unit",
  HMI: "hourly maintenance index",
  LLM: "large language model",
  MR: "mRNA ratio",
  UAV: "unmanned aerial vehicle",
  UI: "user interface",
  XR: "X-ray",
};

const mentionsIn = (text, source = "dictionary") =>
  [...text.matchAll(new RegExp(`(${Object.keys(EXPANSIONS).join("|")})s?`, "g"))].map((match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
    status: "retrieved",
    expansion: EXPANSIONS[match[1]],
    evidence: { source },
  }));

test.each([
  ["one GPU,\r\n\ttwo GPUs", "one graphics processing unit (GPU),\r\n\ttwo GPUs"],
  ["six DOFs, two HMIs", "six degrees of freedom (DOFs), two hourly maintenance indices (HMIs)"],
  ["the GPU’s fan", "the graphics processing unit’s (GPU’s) fan"],
  ["the GPUs' fans", "the graphics processing units' (GPUs') fans"],
  ["say 'two GPUs' now", "say 'two graphics processing units (GPUs)' now"],
  ["An LLM and a\nUAV", "A large language model (LLM) and an\nunmanned aerial vehicle (UAV)"],
  ["a UI, an HMI", "a user interface (UI), an hourly maintenance index (HMI)"],
  ["a XR, an MR", "an X-ray (XR), an mRNA ratio (MR)"],
  ["the class A UAV", "the class A unmanned aerial vehicle (UAV)"],
  [
    "AI won. UI lost, e.g. XR",
    "Artificial intelligence (AI) won. User interface (UI) lost, e.g. X-ray (XR)",
  ],
  ["MR rose", "mRNA ratio (MR) rose"],
  ["an LLM-based tool", "a large language model (LLM)-based tool"],
  ["an LLM-3.5 tool", "an LLM-3.5 (LLM: large language model) tool"],
  ["for AI/UI.", "for AI/UI (AI: artificial intelligence) (UI: user interface)."],
  ["it (by AI) has UI", "it (by artificial intelligence [AI]) has user interface (UI)"],
  ["the screen (UI)", "the screen (UI: user interface)"],
  ["see example.org/UI for UI", "see example.org/UI for user interface (UI)"],
  ["the user interface, UI, and UI", "the user interface, UI, and UI"],
])("%j", (text, spelled) => {
  expect(spellOut(text, mentionsIn(text))).toBe(spelled);
});

test("leaves defined and unknown acronyms, and times of day", () => {
  const [mention] = mentionsIn("an AI");
  for (const status of ["defined", "unknown"])
    expect(spellOut("an AI", [{ ...mention, status }])).toBe("an AI");
  expect(spellOut("an AI", mentionsIn("an AI", "clock time"))).toBe("an AI");
});

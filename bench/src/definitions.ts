// Measures the definitions that are found in MED1250's even ids and in Wikipedia. See docs/results.md.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type Pair, scorePairs } from "@sdu/eval";
import { loadTagger } from "@sdu/tagger";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readMed1250 } from "sdu-training/corpus";
import { type Pairs, readArticles } from "./articles.js";
import { percent, printTable } from "./report.js";

const toPairs = (pairs: Pairs): Pair[] =>
  pairs.map(([shortForm, longForm]) => ({ shortForm, longForm }));

/** What other tools find in each text. uv installs them from PyPI. */
function runPeers(texts: readonly string[]): Record<string, Pairs[]> {
  const script = fileURLToPath(new URL("../peers.py", import.meta.url));
  return JSON.parse(
    execFileSync("uv", ["run", "--quiet", script], {
      input: JSON.stringify(texts),
      encoding: "utf8",
      stdio: "pipe",
    }),
  );
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: { data: WORKSPACE_FLAGS.data, model: { type: "string" }, peers: { type: "boolean" } },
  });
  const corpora = {
    "MED1250, even ids": await readMed1250(values.data, "even"),
    "Wikipedia sample": (await readArticles(values.data)).map(({ text, defined }) => ({
      text,
      pairs: toPairs(defined),
    })),
  };
  const tagger = await loadTagger({ model: values.model });
  const rows = [["Corpus", "Tool", "Precision", "Recall", "F1"]];
  for (const [corpus, documents] of Object.entries(corpora)) {
    const texts = documents.map(({ text }) => text);
    const sdu = (await tagger.tagAll(texts)).map(
      ({ definitions }): Pairs =>
        definitions.map(({ shortForm, longForm }) => [shortForm.text, longForm.text]),
    );
    for (const [tool, found] of Object.entries({ sdu, ...(values.peers && runPeers(texts)) })) {
      const { precision, recall, f1, gold } = scorePairs(
        documents.map(({ pairs }, at) => ({ gold: pairs, predicted: toPairs(found[at]!) })),
      );
      rows.push([
        `${corpus} (${gold} pairs)`,
        tool,
        ...[precision, recall, f1].map((share) => percent(share)),
      ]);
    }
  }
  await tagger.close();
  printTable(rows);
});

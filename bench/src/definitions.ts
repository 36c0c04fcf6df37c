// Measures the definitions that `sdu expand` finds in MED1250's even ids and in Wikipedia. See docs/results.md.
import { parseArgs } from "node:util";
import { scorePairs } from "@sdu/eval";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readMed1250 } from "sdu-training/corpus";
import { readArticles } from "./articles.js";
import { findPairs, PEERS, peerCommand } from "./peers.js";
import { SDU } from "./process-cost.js";
import { percent, printTable } from "./report.js";
import { scratchFolder } from "./scratch.js";

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      data: WORKSPACE_FLAGS.data,
      model: { type: "string", default: "en" },
      peers: { type: "boolean" },
    },
  });
  const corpora = {
    "MED1250, even ids": await readMed1250(values.data, "even"),
    "Wikipedia sample": (await readArticles(values.data)).map(({ text, defined }) => ({
      text,
      pairs: defined.map(([shortForm, longForm]) => ({ shortForm, longForm })),
    })),
  };
  const tools = new Map([
    ["sdu", [...SDU, "expand", "--format", "jsonl", "--model", values.model]],
  ]);
  for (const name of values.peers ? PEERS : []) tools.set(name, peerCommand(name));
  const folder = scratchFolder();
  const rows = [["Corpus", "Tool", "Precision", "Recall", "F1"]];
  for (const [corpus, documents] of Object.entries(corpora)) {
    for (const [tool, command] of tools) {
      const found = await findPairs(
        command,
        documents.map(({ text }) => text),
        folder,
      );
      const { precision, recall, f1, gold } = scorePairs(
        documents.map(({ pairs }, at) => ({ gold: pairs, predicted: found[at]! })),
      );
      rows.push([
        `${corpus} (${gold} pairs)`,
        tool,
        ...[precision, recall, f1].map((share) => percent(share)),
      ]);
    }
  }
  printTable(rows);
});

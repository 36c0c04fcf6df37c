// Explains the acronyms of a text, with a meaning of our own added.
import { load } from "@sdu/acronyms";

const acronyms = await load({ dictionary: [{ shortForm: "QZX", expansion: "Quartz Exchange" }] });
const { glossary } = await acronyms.analyze(
  "We train a graph neural network (GNN) on QZX trades, using one GPU.",
);
for (const { shortForm, expansion, status } of glossary)
  console.log(`${shortForm}: ${expansion} (${status})`);
await acronyms.close();

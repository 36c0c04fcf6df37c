// Measures the acronyms that Wikipedia articles never define. See docs/results.md.
import { parseArgs } from "node:util";
import { load } from "@sdu/acronyms";
import { expansionKey, shortFormKey } from "@sdu/text";
import { runCommand, WORKSPACE_FLAGS } from "sdu-training/command";
import { readArticles } from "./articles.js";
import { percent, printTable } from "./report.js";

await runCommand(async () => {
  const { values } = parseArgs({
    options: { data: WORKSPACE_FLAGS.data, model: { type: "string" } },
  });
  const articles = await readArticles(values.data);
  const acronyms = await load({ model: values.model });
  const analyses = await acronyms.analyzeAll(articles.map(({ text }) => text));
  await acronyms.close();
  const cases = articles.flatMap((article, at) =>
    article.undefined.map(([shortForm, gold]) => ({
      gold,
      answer: analyses[at]!.glossary.find(
        (entry) => shortFormKey(entry.shortForm) === shortFormKey(shortForm),
      )?.expansion,
    })),
  );
  const answered = cases.filter(({ answer }) => answer !== undefined);
  const right = answered.filter(
    ({ answer, gold }) => expansionKey(answer!) === expansionKey(gold),
  ).length;
  printTable([
    [`${cases.length} undefined acronyms in ${articles.length} articles`, ""],
    ["Expanded rightly", `${percent(right / cases.length)}%`],
    ["Right, of the answers given", `${percent(right / answered.length)}%`],
  ]);
});

// Measures an index that is learned from one shard of the abstracts, on another. See docs/results.md.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type LoadOptions, learn, load, readLearnedGlossary } from "@sdu/acronyms";
import { type Document, readDocuments } from "@sdu/documents";
import { expansionKey, overlaps, shortFormKey } from "@sdu/text";
import { runCommand, WORKSPACE_FLAGS, workspaceOf } from "sdu-training/command";
import { dataPath, splitOf } from "sdu-training/corpus";
import { type HiddenCase, hiddenCases } from "./hidden-cases.js";
import { reliability } from "./reliability.js";
import { percent, printTable } from "./report.js";

type Guess = { readonly expansion: string; readonly confidence?: number } | undefined;

async function guesses(
  cases: readonly HiddenCase[],
  options: LoadOptions & { minConfidence?: number },
): Promise<Guess[]> {
  const acronyms = await load(options);
  const analyses = await acronyms.analyzeAll(cases, options);
  await acronyms.close();
  return analyses.map(({ mentions }, at) => {
    const mention = mentions.find((found) => overlaps(found, cases[at]!.mention));
    return mention?.status === "unknown" ? undefined : mention;
  });
}

/** The encoder was trained on the other abstracts of every shard. */
async function* heldOut(path: string): AsyncGenerator<Document> {
  for await (const abstract of readDocuments([path]))
    if (splitOf(abstract.id) !== "train") yield abstract;
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      ...WORKSPACE_FLAGS,
      from: { type: "string", default: "06" },
      on: { type: "string", default: "07" },
    },
  });
  const { data, work } = workspaceOf(values);
  const shard = (name: string): string => dataPath(data, `arxiv/abstracts-${name}.jsonl.gz`);
  const index = join(work, `learned-${values.from}`);
  await rm(index, { recursive: true, force: true });
  const before = process.cpuUsage();
  const { added } = await learn(shard(values.from), { out: index });
  const { user, system } = process.cpuUsage(before);
  const glossary = await readLearnedGlossary(index);
  console.log(
    `Learned ${glossary.length} meanings from ${added} abstracts in ${Math.round((user + system) / 1e6)} s of CPU time.\n`,
  );

  const cases = await hiddenCases(heldOut(shard(values.on)), "first");
  const isRight = (guess: Guess, at: number): boolean =>
    guess !== undefined && expansionKey(guess.expansion) === expansionKey(cases[at]!.longForm);
  const meanings = cases.map(({ shortForm }) => {
    const key = shortFormKey(shortForm);
    return glossary.filter((meaning) => meaning.shortForm === key);
  });
  const isIndexed = meanings.map((own, at) => own.some((meaning) => isRight(meaning, at)));
  const indexed = isIndexed.filter(Boolean).length;
  const alone = { index, defaultIndex: false };
  const forced = await guesses(cases, { ...alone, minConfidence: 0 });
  const systems = {
    "Learned index": await guesses(cases, alone),
    "Learned index, never abstaining": forced,
    "Its most frequent meaning": meanings.map(([commonest]) => commonest),
  };
  printTable([
    [
      `${cases.length} cases`,
      "Expanded rightly",
      "Right, of the answers given",
      `Right, of the ${indexed} in the index`,
    ],
    ...Object.entries(systems).map(([name, answers]) => [
      name,
      ...[cases.length, answers.filter(Boolean).length, indexed].map(
        (all) => `${percent(answers.filter(isRight).length / all)}%`,
      ),
    ]),
  ]);
  console.log();
  const answered = forced.flatMap((guess, at) =>
    guess ? [{ confidence: guess.confidence!, isRight: isRight(guess, at) }] : [],
  );
  printTable([
    ["Mean confidence", "Right", "Answers"],
    ...reliability(answered).map(({ confidence, accuracy, count }) => [
      `${percent(confidence)}%`,
      `${percent(accuracy)}%`,
      count,
    ]),
  ]);

  // The default index holds these very abstracts, so this shows only the harm that an index can do.
  const [plain, both] = [await guesses(cases, {}), await guesses(cases, { index })];
  const right = [...cases.keys()].filter((at) => isRight(plain[at], at));
  const lost = right.filter((at) => !isRight(both[at], at));
  const wrong = lost.filter((at) => both[at]).length;
  console.log(
    `\nOf the default index's ${right.length} right answers, adding the learned one makes ${wrong} wrong and ${lost.length - wrong} unknown.`,
  );
});

// Prints the paper's disambiguation table with our figures beside it. See docs/paper.md.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { readSciAdData, type SciAdData } from "@sdu/aux-data";
import { type Example, type ExampleQuery, fromTokens, loadExampleRanker } from "@sdu/disambiguator";
import { type EncoderSpec, indexExamples } from "@sdu/disambiguator/training";
import { type SciAdExample, scoreDisambiguation } from "@sdu/eval";
import { folder as en } from "@sdu/model-en";
import { folder as sdu21 } from "@sdu/model-sdu21";
import { Lexicon } from "@sdu/tagger/training";
import { percent, printTable } from "sdu-bench/report";
import { runCommand, WORKSPACE_FLAGS, workspaceOf } from "sdu-training/command";
import { readSciAd } from "sdu-training/corpus";
import { examplesOf, FROZEN, trainSciAdTwinTransformer } from "sdu-training/sdu21/sciad";
import { trainSif } from "sdu-training/senses/encoder";

/** For each query, the cosine of every example of its acronym, by the example's id. */
type Cosines = Map<string, { expansion: string; cosine: number }>[];

/** The shared task's baseline: counts over all of train, with ties in dictionary order. */
function mostFrequent(
  { train, dictionary }: SciAdData,
  queries: readonly ExampleQuery[],
): string[] {
  const counts = new Map<string, number>();
  for (const { expansion } of train) counts.set(expansion, (counts.get(expansion) ?? 0) + 1);
  return queries.map(
    ({ shortForm }) =>
      dictionary
        .get(shortForm)!
        .toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0]!,
  );
}

async function cosinesOf(
  spec: EncoderSpec,
  examples: readonly Example[],
  queries: readonly ExampleQuery[],
): Promise<Cosines> {
  console.error(`Embedding with ${spec.model}`);
  const index = await indexExamples({ ...spec, most: FROZEN.most }, { examples });
  const cosines: Cosines = [];
  for await (const hits of index.search(queries)) {
    cosines.push(
      new Map(
        hits.map(({ item, similarity }) => [
          item.id,
          { expansion: item.expansion, cosine: similarity },
        ]),
      ),
    );
  }
  await index.encoder.close();
  return cosines;
}

/** The paper's rule. Summing the cosines here equals `ensembleEncoder`, without embedding everything again. */
function nearest(encoders: readonly Cosines[]): string[] {
  return encoders[0]!.map((examples, at) => {
    const total = (id: string): number =>
      encoders.reduce((sum, cosines) => sum + cosines[at]!.get(id)!.cosine, 0);
    return examples.get(
      [...examples.keys()].reduce((best, id) => (total(id) > total(best) ? id : best)),
    )!.expansion;
  });
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      ...WORKSPACE_FLAGS,
      transformer: { type: "string" },
      rate: { type: "string", default: "0.00003" },
    },
  });
  const workspace = workspaceOf(values);
  const splits = [
    await readSciAd(workspace.data, "sciad/dev.json"),
    await readSciAd(workspace.data, "sciad-dedupe/sciad-dev-dedupe.json"),
  ];
  const data = await readSciAdData(workspace.data, { onStep: console.error });
  const examples = examplesOf(data);
  // Dedupe dev is part of dev, so each sentence is asked once.
  const keyOf = ({ tokens, acronym }: SciAdExample): string => JSON.stringify([acronym, tokens]);
  const distinct = new Map(
    splits
      .flat()
      .map((row) => [keyOf(row), fromTokens({ tokens: row.tokens, acronym: row.acronym })]),
  );
  const queries = [...distinct.values()];

  const encoders: Record<string, EncoderSpec> = {
    SIF: { model: await trainSif(workspace, await Lexicon.load(join(en, "ranker"))) },
    "all-MiniLM-L6-v2, frozen": FROZEN,
    "Twin static": { model: join(sdu21, "twin") },
  };
  if (values.transformer) {
    const model = await trainSciAdTwinTransformer(workspace, data, {
      encoder: values.transformer,
      rate: Number(values.rate),
    });
    encoders[`Twin ${values.transformer}`] = { model };
  }
  const cosines = new Map<string, Cosines>();
  for (const [name, spec] of Object.entries(encoders))
    cosines.set(name, await cosinesOf(spec, examples, queries));
  const ranker = await loadExampleRanker(join(sdu21, "sciad"), {
    examples,
    candidates: data.dictionary,
  });
  const ranked = await ranker.choose(queries).finally(() => ranker.close());

  const row = (
    name: string,
    predictions: readonly string[],
    paper: readonly string[] = [],
  ): string[] => {
    const byKey = new Map([...distinct.keys()].map((key, at) => [key, predictions[at]!]));
    const figures = splits.flatMap((gold, at) => {
      const predicted = gold.map((example) => ({
        id: example.id,
        prediction: byKey.get(keyOf(example))!,
      }));
      const { f1, accuracy } = scoreDisambiguation({ gold, predicted });
      return [percent(f1, 2), percent(accuracy, 2), paper[at] ?? ""];
    });
    return [name, ...figures];
  };
  printTable([
    [
      `With ${basename(data.trainFile)} (${data.train.length} rows)`,
      "Dev F1",
      "Accuracy",
      "Paper",
      "Dedupe dev F1",
      "Accuracy",
      "Paper",
    ],
    row("Most frequent", mostFrequent(data, queries), ["59.73", "59.97"]),
    ...[...cosines].map(([name, own]) => row(name, nearest([own]))),
    row("Ensemble of those, nearest example", nearest([...cosines.values()]), ["91.22", "93.15"]),
    row(
      "sdu sciad predict",
      ranked.map(({ expansion }) => expansion),
    ),
  ]);
});

import type { AcronymPair, Corpus } from "@sdu/aux-data";
import type { ReadOptions } from "@sdu/documents";
import type { Command } from "commander";
import { quantity, repeated } from "../arguments.js";
import { encodingFlag, fieldFlag, outFlag } from "../flags.js";
import { writeOutput } from "../output.js";
import type { Problems } from "../problems.js";
import { jsonArray } from "../render/json-array.js";

interface CorpusFlags extends Pick<ReadOptions, "field" | "encoding"> {
  readonly out?: string;
}

interface AuxAdFlags extends CorpusFlags {
  readonly dictionary: string[];
  readonly substituted?: boolean;
  readonly glosses?: boolean;
  readonly most?: number;
}

function corpusCommand(data: Command, name: string): Command {
  return data
    .command(name)
    .argument("<path...>", "the corpus: documents, or folders of them")
    .addOption(fieldFlag())
    .addOption(encodingFlag())
    .addOption(outFlag());
}

/** Adds the commands of `sdu data` that build training data from a corpus. */
export function addDataBuilders(data: Command, problems: Problems): void {
  corpusCommand(data, "auxai")
    .description("build AuxAI, sentences labelled for identification, from a corpus")
    .option(
      "--pairs <file>",
      "a scrape or a dictionary; repeatable (default: the corpus's own definitions)",
      repeated,
    )
    .option(
      "--common <n>",
      "label everywhere a short form that this many documents spell out",
      quantity,
      3,
    )
    .action(async (paths: string[], flags: CorpusFlags & { pairs?: string[]; common: number }) => {
      const [{ buildAuxAi, findCommonShortForms }, { readDocuments }] = await Promise.all([
        import("@sdu/aux-data"),
        import("@sdu/documents"),
      ]);
      // The corpus is read twice, and its faults are reported the second time.
      const firstPass = readDocuments(paths, { ...flags, onError: () => {} });
      const minDocuments = flags.common;
      const given =
        flags.pairs && (await (await import("@sdu/acronyms")).readDictionaries(flags.pairs, flags));
      const known = given
        ? {
            pairs: given,
            common: await findCommonShortForms(firstPass, { pairs: given, minDocuments }),
          }
        : await minePairs(firstPass, minDocuments);
      const corpus = readDocuments(paths, {
        ...flags,
        onError: problems.onError,
      });
      await writeOutput(jsonArray(buildAuxAi(corpus, known)), flags.out);
    });

  corpusCommand(data, "auxad")
    .description("build AuxAD, sentences labelled for disambiguation, from a corpus")
    .requiredOption(
      "--dictionary <file>",
      "the meanings to look for, such as SciAD's diction.json; repeatable",
      repeated,
    )
    .option("--substituted", "add sentences in which an expansion is replaced by its acronym")
    .option("--glosses", "add each expansion itself as an example")
    .option("--most <n>", "the most examples of one kind for one meaning", quantity)
    .action(async (paths: string[], flags: AuxAdFlags) => {
      const [{ buildAuxAd }, { readDocuments }, { readDictionaries }] = await Promise.all([
        import("@sdu/aux-data"),
        import("@sdu/documents"),
        import("@sdu/acronyms"),
      ]);
      const { most = Infinity } = flags;
      const kinds = {
        auxad: most,
        substituted: flags.substituted ? most : 0,
        gloss: flags.glosses ? 1 : 0,
      };
      const pairs = await readDictionaries(flags.dictionary, flags);
      const corpus = readDocuments(paths, {
        ...flags,
        onError: problems.onError,
      });
      await writeOutput(jsonArray(buildAuxAd(corpus, { pairs, kinds })), flags.out);
    });
}

async function minePairs(
  corpus: Corpus,
  minDocuments: number,
): Promise<{ pairs: AcronymPair[]; common: string[] }> {
  const [{ collectPairs, mineDefinitions }, { loadTagger }] = await Promise.all([
    import("@sdu/aux-data"),
    import("@sdu/tagger"),
  ]);
  const tagger = await loadTagger();
  return collectPairs(mineDefinitions(corpus, { tagger }), { minDocuments }).finally(() =>
    tagger.close(),
  );
}

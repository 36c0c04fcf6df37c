import type { ClientOptions } from "@sdu/aux-data";
import type { Command } from "commander";
import { quantity, repeated } from "../arguments.js";
import type { Problems } from "../problems.js";
import { clearProgress } from "../progress.js";

interface NetworkFlags extends ClientOptions {
  readonly out: string;
  readonly baseUrl?: string;
}

function withNetworkFlags(command: Command): Command {
  return command
    .option("--base-url <url>", "another address for the service, such as a mirror")
    .option("--timeout <seconds>", "how long a request may take", quantity)
    .option("--retries <n>", "how often to try a failed request again (default: 5)", quantity);
}

function withCrawlFlags(command: Command): Command {
  return withNetworkFlags(command)
    .option("--delay <seconds>", "the least time between two requests (default: 3)", quantity)
    .requiredOption("--out <file>", "the JSON Lines file to write; the same command resumes it");
}

/** Runs a crawl, with a running count on a terminal and a last line for everyone. */
async function counting(
  out: string,
  what: string,
  crawl: (onProgress: (records: number) => void) => Promise<number>,
): Promise<void> {
  const records = await crawl(
    (count) => process.stderr.isTTY && process.stderr.write(`\r${count} ${what}`),
  );
  clearProgress();
  process.stderr.write(`${out} holds ${records} ${what}.\n`);
}

/** Adds the commands of `sdu data` that use the network. */
export function addDataSources(data: Command, problems: Problems): void {
  withNetworkFlags(data.command("fetch"))
    .description("download the shared tasks' data and the paper's auxiliary data")
    .argument("[set...]", "sciai, sciad, sciad-dedupe, auxai or auxad; default: all")
    .option("--out <dir>", "the data folder", "data")
    .action(async (sets: string[], flags: NetworkFlags) => {
      const { fetchData } = await import("@sdu/aux-data");
      await fetchData(flags.out, {
        ...flags,
        sets,
        onError: problems.onError,
        onFile: ({ path, downloaded, checked }) => {
          const check =
            checked === "checksum" ? "checksum matches" : "format is valid; no checksum is known";
          process.stderr.write(
            `${path}: ${downloaded ? "downloaded" : "already here"}; ${check}.\n`,
          );
        },
      });
    });

  withCrawlFlags(data.command("scrape"))
    .description("collect acronyms and expansions from Abbreviations.com")
    .argument("[term...]", "acronyms to look up")
    .option("--terms <file>", "more acronyms, one on each line")
    .option("--category <name>", "a category to list, such as COMPUTING; repeatable", repeated)
    .action(
      async (named: string[], flags: NetworkFlags & { terms?: string; category?: string[] }) => {
        const [{ scrapeAbbreviations }, { readText }] = await Promise.all([
          import("@sdu/aux-data"),
          import("@sdu/documents"),
        ]);
        const listed =
          flags.terms === undefined ? [] : (await readText(flags.terms)).split(/[\r\n]+/);
        const terms = [...named, ...listed].map((term) => term.trim()).filter(Boolean);
        await counting(flags.out, "pairs", (onProgress) =>
          scrapeAbbreviations(flags.out, {
            ...flags,
            terms,
            categories: flags.category,
            onProgress,
          }),
        );
      },
    );

  withCrawlFlags(data.command("harvest"))
    .description("collect arXiv abstracts by OAI-PMH, or from Kaggle's snapshot")
    .option(
      "--set <name>",
      "an OAI-PMH set, such as cs or cs:cs:LG; repeatable (default: all)",
      repeated,
    )
    .option("--from <date>", "the first day of change, as YYYY-MM-DD")
    .option("--until <date>", "the last day of change")
    .option("--snapshot <file>", "read arxiv-metadata-oai-snapshot.json instead of the network")
    .action(
      async (
        flags: NetworkFlags & { set?: string[]; from?: string; until?: string; snapshot?: string },
      ) => {
        const { harvestArxiv, harvestSnapshot } = await import("@sdu/aux-data");
        await counting(flags.out, "abstracts", (onProgress) => {
          const { out, snapshot } = flags;
          const options = { ...flags, sets: flags.set, onProgress };
          return snapshot === undefined
            ? harvestArxiv(out, options)
            : harvestSnapshot(out, { ...options, snapshot });
        });
      },
    );
}

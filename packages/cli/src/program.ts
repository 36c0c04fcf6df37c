import { createRequire } from "node:module";
import { reasonOf, SduError } from "@sdu/text";
import { Command, CommanderError } from "commander";
import { addDataBuilders } from "./commands/data-builders.js";
import { addDataSources } from "./commands/data-sources.js";
import { addExpand } from "./commands/expand.js";
import { addLearn } from "./commands/learn.js";
import { addLint } from "./commands/lint.js";
import { addSciAd } from "./commands/sciad.js";
import { addSciAi } from "./commands/sciai.js";
import { addScore } from "./commands/score.js";
import { Problems, withoutPasswords } from "./problems.js";

/** Runs `sdu` with these arguments, and returns its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const problems = new Problems();
  const program = new Command("sdu")
    .description("Find the acronyms in documents, and say what they mean.")
    .version(version)
    .configureOutput({
      outputError: (message, write) => write(withoutPasswords(message).replace(/^error:/, "sdu:")),
    })
    .exitOverride();
  addExpand(program, problems);
  addLearn(program, problems);
  addLint(program, problems);
  addSciAi(program);
  addSciAd(program);
  addScore(program);
  const data = program.command("data").description("get and build training data");
  addDataSources(data, problems);
  addDataBuilders(data, problems);
  // A failed write is reported by the code that made it; a closed stderr has no one to tell.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    problems.report(
      error instanceof SduError ? error.message : `Unexpected error: ${reasonOf(error)}.`,
    );
  }
  return problems.count > 0 ? 2 : Number(process.exitCode ?? 0);
}

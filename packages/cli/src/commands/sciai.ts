import type { Device } from "@sdu/runtime";
import type { Command } from "commander";
import { repeated } from "../arguments.js";
import { deviceFlag, outFlag } from "../flags.js";
import { resolveModel } from "../models.js";
import { writeOutput } from "../output.js";
import { jsonArray } from "../render/json-array.js";

/** Adds `sdu sciai predict`. */
export function addSciAi(program: Command): void {
  program
    .command("sciai")
    .description("the SDU@AAAI-21 acronym identification task")
    .command("predict")
    .description("label each token of a SciAI file, in the official format")
    .argument("<file>", "a JSON array of {id, tokens}")
    .option(
      "--model <name>",
      "en (default), sdu21, rules, a folder or a Hugging Face id; repeat it for an ensemble",
      repeated,
    )
    .addOption(deviceFlag())
    .addOption(outFlag())
    .action(predict);
}

async function predict(
  file: string,
  flags: { model?: string[]; device?: Device; out?: string },
): Promise<void> {
  const [{ readText }, { parseSciAi }, { loadTagger }] = await Promise.all([
    import("@sdu/documents"),
    import("@sdu/eval"),
    import("@sdu/tagger"),
  ]);
  const examples = parseSciAi(await readText(file), file);
  const tagger = await loadTagger({
    device: flags.device,
    model: flags.model && (await Promise.all(flags.model.map(resolveModel))),
  });
  const labels = await tagger
    .tagWords(examples.map(({ tokens }) => tokens))
    .finally(() => tagger.close());
  await writeOutput(
    jsonArray(examples.map(({ id }, index) => ({ id, predictions: labels[index] }))),
    flags.out,
  );
}

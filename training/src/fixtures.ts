// Makes the toy transformers that the tests load, so that the tests need no Python.
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFolder, runCommand } from "./command.js";
import { TOY_KINDS, trainToyTagger, trainToyTwin } from "./toys.js";

const FILES = [
  "config.json",
  "tokenizer.json",
  "model.onnx",
  "sentence_bert_config.json",
  "reference.json",
];

await runCommand(async () => {
  const workspace = { data: "", work: await mkdtemp(join(tmpdir(), "sdu-")), seed: 1 };
  const keep = async (folder: string, name: string, fixture: string): Promise<void> => {
    for (const file of FILES.filter((file) => existsSync(join(folder, file)))) {
      await cp(join(folder, file), join(packageFolder(name), "..", "fixtures", fixture, file));
    }
  };
  await keep(await trainToyTwin(workspace), "encoders", "twin");
  for (const kind of TOY_KINDS) await keep(await trainToyTagger(workspace, kind), "tagger", kind);
  await rm(workspace.work, { recursive: true });
});

// Makes the toy transformers that the tests load, so that the tests need no Python.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFolder, runCommand } from "./command.js";
import { TOY_KINDS, trainToyTagger, trainToyTwin } from "./toys.js";

await runCommand(async () => {
  const workspace = { data: "", work: await mkdtemp(join(tmpdir(), "sdu-")), seed: 1 };
  const keep = async (folder: string, name: string, fixture: string): Promise<void> => {
    for (const file of ["config.json", "tokenizer.json", "model.onnx", "reference.json"]) {
      await cp(join(folder, file), join(packageFolder(name), "..", "fixtures", fixture, file));
    }
  };
  await keep(await trainToyTwin(workspace), "encoders", "twin");
  for (const kind of TOY_KINDS) await keep(await trainToyTagger(workspace, kind), "tagger", kind);
  await rm(workspace.work, { recursive: true });
});

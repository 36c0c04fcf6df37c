// Makes the toy transformers that the tests load, so that the tests need no Python.
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFolder, runCommand } from "./command.js";
import { TOY_KINDS, trainToyTagger } from "./tagger/toys.js";

await runCommand(async () => {
  const workspace = { data: "", work: await mkdtemp(join(tmpdir(), "sdu-")), seed: 1 };
  for (const kind of TOY_KINDS) {
    const folder = await trainToyTagger(workspace, kind);
    for (const file of ["config.json", "tokenizer.json", "model.onnx", "reference.json"]) {
      await cp(join(folder, file), join(packageFolder("tagger"), "..", "fixtures", kind, file));
    }
  }
  await rm(workspace.work, { recursive: true });
});

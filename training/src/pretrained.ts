import { runPython } from "./python.js";
import { step, type Workspace } from "./workspace.js";

/** A Hugging Face id or a path, as the name of a folder. */
export function folderName(encoder: string): string {
  return encoder.replace(/[^\w-]+/g, "_");
}

/** A folder with a pretrained encoder's `config.json` and `tokenizer.json`. Python converts older tokenizers. */
export function pretrainedFiles(workspace: Workspace, encoder: string): Promise<string> {
  return step(workspace, `${folderName(encoder)}/tokenizer`, (out) =>
    runPython("pretrained", { name: encoder, out }),
  );
}

// The root's `prepare` script, which npm runs when it installs sdu from git. It lays the command
// out in dist/node_modules just as its packages are published, so nothing in them needs to know.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, withDependencies } from "./packages.js";

const TSUP = join(ROOT, "node_modules/tsup/dist/cli-default.js");
const MODULES = join(ROOT, "dist/node_modules");

function copy(name: string, folder: string, entries: readonly string[]): void {
  for (const entry of entries) {
    cpSync(join(folder, entry), join(MODULES, name, entry), { recursive: true });
  }
}

rmSync(MODULES, { recursive: true, force: true });
for (const { name, folder } of withDependencies(["@sdu/cli"])) {
  if (existsSync(join(folder, "src"))) {
    const out = join(MODULES, name, "dist");
    execFileSync(process.execPath, [TSUP, "--no-dts", "--format", "esm", "--out-dir", out], {
      cwd: folder,
    });
    copy(name, folder, ["package.json", "LICENSE"]);
  } else {
    copy(name, folder, readdirSync(folder));
  }
}

// As a dependency, onnxruntime-node would run its install script, which downloads the CUDA provider
// and fails the whole install where it cannot. A copy of this platform's part runs no script.
const onnxruntime = join(ROOT, "node_modules/onnxruntime-node");
const binaries = `bin/napi-v6/${process.platform}/${process.arch}`;
if (!existsSync(join(onnxruntime, binaries))) {
  throw new Error(`onnxruntime-node has no binary for ${process.platform} on ${process.arch}.`);
}
copy("onnxruntime-node", onnxruntime, ["package.json", "README.md", "dist", binaries]);

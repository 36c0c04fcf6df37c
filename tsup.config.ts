import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";

// Shared by every package: tsup looks upwards for its config, and runs in the package's folder.
const sources = (names: string[]): string[] =>
  names.map((name) => `src/${name === "." ? "index" : basename(name)}.ts`).filter(existsSync);
const libraries = sources(Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports));
const programs = sources(["bin", "worker"]);

/**
 * Makes each CommonJS entry one line that requires the ES module. A program that mixes the two
 * systems then has one copy of each class, and the code keeps its `import.meta` and lazy imports.
 */
const requireTheModule: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "require-the-module",
  setup(build): void {
    if (build.initialOptions.format !== "cjs") return;
    Object.assign(build.initialOptions, {
      entryPoints: libraries,
      bundle: false,
      external: undefined,
      logOverride: { "commonjs-variable-in-esm": "silent" },
    });
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: `module.exports = require("./${basename(path, ".ts")}.js");`,
    }));
  },
};

export default defineConfig({
  entry: [...libraries, ...programs],
  format: ["esm", "cjs"],
  target: "node20",
  esbuildPlugins: [requireTheModule],
  // `npm run typecheck` checks the types, so the build only writes them.
  dts: { entry: libraries, compilerOptions: { noCheck: true } },
  clean: true,
});

import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readSnippets, SNIPPET_FILES } from "../../testing/snippets.js";
import { command } from "./command.js";
import { compile, writeConsumers } from "./consumer.js";
import { entryPoints, ROOT, readPackages, withDependencies } from "./packages.js";
import { sampleDocuments } from "./sample-documents.js";
import { pack, tarballOf } from "./tarballs.js";

const LONG = 600_000;
const MAX_BYTES = { "@sdu/model-en": 25_000_000, "@sdu/model-sdu21": 15_000_000 };
const NO_NATIVE_CODE = ["@sdu/retrieval", "@sdu/eval", "@sdu/sciad-dedupe"];
const DOCUMENTS = sampleDocuments("A graph neural network (GNN) beats QZX on a GPU.");

/** For the packages whose README has no snippet. */
const listModel = (name) => `
  import { readFileSync } from "node:fs";
  import { folder } from "${name}";
  JSON.parse(readFileSync(folder + "/tagger/meta.json", "utf8"));`;
const PROGRAMS = {
  "@sdu/model-en": listModel("@sdu/model-en"),
  "@sdu/model-sdu21": listModel("@sdu/model-sdu21"),
  "@sdu/runtime": `
    import { strictEqual } from "node:assert";
    import { openSession } from "@sdu/runtime";
    const session = await openSession(${JSON.stringify(join(ROOT, "packages/tagger/fixtures/bert"))}, "model.onnx");
    const ones = { data: BigInt64Array.of(1n, 1n), dims: [1, 2] };
    const { dims } = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, ones])));
    strictEqual(dims.join(), "1,2,5");
    await session.close();`,
};

describe.skipIf(!process.env.SDU_TEST_INSTALL)("installs", { timeout: LONG }, () => {
  const packages = readPackages();
  let scratch: string;
  let env: NodeJS.ProcessEnv;
  let url: string;

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), "sdu-install-"));
    await pack(packages, join(scratch, "tarballs"));
    // A user has no pnpm, and nothing of what `npm test` puts in the environment.
    const pnpm = join(project("bin", { pnpm: "#!/bin/sh\nexit 127\n" }), "pnpm");
    chmodSync(pnpm, 0o755);
    const path = process.env.PATH.split(delimiter).filter(
      (folder) => !folder.includes("node_modules"),
    );
    const inherited = Object.entries(process.env).filter(
      ([name]) =>
        !/^(GIT_|GLOBAL_AGENT_|ONNXRUNTIME_|NODE_PATH|npm_(?!config_(registry|cache|userconfig)$))/.test(
          name,
        ),
    );
    env = {
      ...Object.fromEntries(inherited),
      PATH: [dirname(pnpm), ...path].join(delimiter),
      npm_config_prefer_offline: "true",
      npm_config_audit: "false",
      // With this, onnxruntime-node's install script fails on any machine, before it connects.
      GLOBAL_AGENT_HTTPS_PROXY: "offline://",
    };
    url = await snapshot();
  }, LONG);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }), LONG);

  function project(name, files = {}) {
    const folder = join(scratch, name);
    mkdirSync(folder, { recursive: true });
    for (const [file, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), contents);
    }
    return folder;
  }
  const tarball = (packed) => tarballOf(packed, join(scratch, "tarballs"));
  const install = (cwd, ...args) => command(["npm", "install", ...args], { cwd, env });
  const installTarballs = (cwd, name) =>
    install(cwd, "--ignore-scripts", ...withDependencies([name]).map(tarball));
  const filesIn = (folder) => readdirSync(folder, { recursive: true });

  /** A repository whose one commit is the checkout as it is now, committed or not. */
  async function snapshot() {
    const repository = project("sdu.git");
    const git = (...args) =>
      command(["git", "--git-dir", repository, "--work-tree", ROOT, ...args], { cwd: ROOT, env });
    await command(["git", "init", "--bare", repository], { env });
    await git("add", "--all");
    const settings = ["user.name=sdu", "user.email=", "commit.gpgsign=false"];
    await git(...settings.flatMap((setting) => ["-c", setting]), "commit", "-qnm", "Snapshot");
    return `git+${pathToFileURL(repository)}`;
  }

  describe.each([
    ["git", (cwd) => install(cwd, url)],
    ["tarballs", (cwd) => installTarballs(cwd, "@sdu/cli")],
  ])("sdu from %s", (way, installInto) => {
    let cwd: string;
    const sdu = (...args) => command([join(cwd, "node_modules/.bin/sdu"), ...args], { cwd, env });
    const lines = (output) =>
      output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    const meanings = ({ glossary }) =>
      Object.fromEntries(glossary.map((entry) => [entry.shortForm, entry.expansion]));
    const expected = { GNN: "graph neural network", GPU: "graphics processing unit" };

    beforeAll(async () => {
      cwd = project(`from ${way}`);
      await installInto(cwd);
      project(`from ${way}`, { ...DOCUMENTS, ...SNIPPET_FILES });
    }, LONG);

    test.each(Object.keys(DOCUMENTS))("expands %s", async (file) => {
      const [result] = lines(await sdu("expand", file, "--format", "jsonl"));
      expect(meanings(result)).toMatchObject(expected);
    });

    test("writes a page", async () => {
      expect(await sdu("expand", "a.txt", "--format", "html")).toMatch(
        /^<!doctype html>.*graphics processing unit/s,
      );
    });

    test("expands with two jobs", async () => {
      // Over a megabyte, since less is not worth a second thread.
      const text = String(SNIPPET_FILES["examples/sample.txt"]);
      writeFileSync(join(cwd, "many.jsonl"), `${JSON.stringify({ text })}\n`.repeat(2000));
      await sdu("expand", "many.jsonl", "--format", "csv", "--jobs", "2", "--out", "two.csv");
      await sdu("expand", "many.jsonl", "--format", "csv", "--jobs", "1", "--out", "one.csv");
      const [two, one] = ["two.csv", "one.csv"].map((file) =>
        readFileSync(join(cwd, file), "utf8"),
      );
      expect(two).toMatch("reinforcement learning");
      expect(two === one).toBe(true);
    });

    // The command carries on without workers that fail to start, so this asks its library.
    test("starts worker threads", async () => {
      const program = `
        const { resolve } = require("node:module").createRequire(fs.realpathSync("node_modules/.bin/sdu"));
        const library = path.join(resolve("@sdu/acronyms/package.json"), "../dist/index.js");
        process.on("worker", () => console.log("worker"));
        require(library).load({ workers: 1 }).then(async (acronyms) => {
          console.log((await acronyms.analyze("It runs on a GPU.")).glossary[0].expansion);
          await acronyms.close();
        });`;
      const output = await command([process.execPath, "-e", program], { cwd, env });
      expect(output).toBe("worker\ngraphics processing unit\n");
    });

    test("learns", async () => {
      writeFileSync(join(cwd, "known.txt"), "We run the Quiet Zone Exchange (QZX) on a GPU.");
      await sdu("learn", "known.txt", "--out", "learned");
      const [result] = lines(
        await sdu("expand", "a.txt", "--index", "learned", "--format", "jsonl"),
      );
      expect(meanings(result).QZX).toMatch(/^quiet zone exchange$/i);
    });

    test("lints", async () => {
      await expect(sdu("lint", "a.txt")).rejects.toMatchObject({
        code: 1,
        stdout: expect.stringContaining("QZX"),
      });
    });

    test("lacks sdu21, and gives a command that installs it", async () => {
      writeFileSync(join(cwd, "dev.json"), '[{"id": "a", "tokens": ["We", "use", "CNN", "."]}]');
      const predict = () => sdu("sciai", "predict", "dev.json", "--model", "sdu21");
      const { code, stderr } = await predict().catch((failure) => failure);
      expect({ code, stderr }).toEqual({
        code: 2,
        stderr: expect.stringMatching("non-commercial"),
      });
      const args = /`npm install (.*?)`/.exec(stderr)[1].split(" ");
      await install(cwd, ...args.map((arg) => arg.replace("CLONE", ROOT)));
      expect(JSON.parse(await predict())[0].predictions).toEqual(["O", "O", "B-short", "O"]);
    });

    if (way !== "tarballs") return;
    const specifiers = packages.flatMap(entryPoints).map(({ specifier }) => specifier);

    test.each(specifiers)("%s is the same to require and to import", async (specifier) => {
      const program = `
        const required = require("${specifier}");
        import("${specifier}").then((imported) => {
          const names = Object.keys(imported);
          console.log(names.length > 0 && names.every((name) => imported[name] === required[name]));
        });`;
      expect(await command([process.execPath, "-e", program], { cwd, env })).toBe("true\n");
    });

    test("every entry point and snippet type-checks", () => {
      const all = specifiers.map((specifier) => `import "${specifier}";`).join("\n");
      const snippets = [all, ...readSnippets("ts").map(({ page, code }) => `// ${page}\n${code}`)];
      const files = snippets.flatMap((code, at) => writeConsumers(cwd, `snippet-${at}`, code));
      expect(compile(files)).toEqual([]);
    });

    test("a wrong use of a library does not type-check", () => {
      const code = 'import { shortFormKey } from "@sdu/text";\nshortFormKey(1);';
      expect(compile(writeConsumers(cwd, "wrong", code))).toHaveLength(2);
    });
  });

  test("npm install -g from git says what to run instead", async () => {
    const global = install(scratch, "-g", "--prefix", project("prefix"), url);
    await expect(global).rejects.toThrow("Run `npm pack git+URL`");
  });

  test.each(packages)("$name passes publint and are-the-types-wrong", async (packed) => {
    const tool = (name, ...args) =>
      command([join(ROOT, "release/node_modules/.bin", name), ...args, tarball(packed)]);
    expect(await tool("publint", "run", "--strict")).toMatch("All good!");
    expect(await tool("attw", "--no-definitely-typed")).toMatch("No problems found");
  });

  test.each(packages.filter(({ name }) => name !== "@sdu/cli"))(
    "$name works alone, from ESM and CommonJS",
    async ({ name, folder }) => {
      const cwd = project(basename(folder), SNIPPET_FILES);
      await installTarballs(cwd, name);
      const readme = `packages/${basename(folder)}/README.md`;
      const code = readSnippets("ts").find(({ page }) => page === readme)?.code ?? PROGRAMS[name];
      expect(code).toMatch(`"${name}"`);
      expect(compile(writeConsumers(cwd, "use", code))).toEqual([]);
      for (const file of ["use.mjs", "use.cjs"])
        await command([process.execPath, file], { cwd, env });

      const installed = filesIn(join(cwd, "node_modules"));
      const hasNativeCode = installed.some((file) => /\.(node|gyp)$/.test(file));
      if (NO_NATIVE_CODE.includes(name)) expect(hasNativeCode).toBe(false);
      if (name === "@sdu/tagger") expect(installed.filter((file) => /pdf/i.test(file))).toEqual([]);
      if (name in MAX_BYTES) {
        const own = join(cwd, "node_modules", name);
        const files = filesIn(own)
          .map((file) => statSync(join(own, file)))
          .filter((file) => file.isFile());
        expect(files.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(MAX_BYTES[name]);
      }
      rmSync(cwd, { recursive: true });
    },
  );
});

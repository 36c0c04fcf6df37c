import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readManifest, readPackages, withDependencies } from "./packages.js";

const root = readManifest(ROOT);

test.each(readPackages())("$name has what a published package needs", (found) => {
  expect(found).toMatchObject({
    description: expect.stringMatching(/\w.*\.$/),
    keywords: expect.arrayContaining(["sdu"]),
    engines: root.engines,
    files: expect.any(Array),
  });
  expect(readFileSync(join(found.folder, "README.md"), "utf8")).toMatch(`# ${found.name}\n`);
  const licence = readFileSync(join(found.folder, "LICENSE"), "utf8");
  if (found.license === "MIT") expect(licence).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
  else expect(licence).toMatch(found.name);
});

test("the root repeats the command's dependencies, for installs from git", () => {
  const wanted = {};
  const declared = withDependencies(["@sdu/cli"]).flatMap(({ dependencies = {} }) =>
    Object.entries(dependencies).filter(([name]) => !name.startsWith("@sdu/")),
  );
  for (const [name, range] of declared) {
    wanted[name] ??= range;
    expect(range, `Two packages ask for different versions of ${name}`).toBe(wanted[name]);
  }
  // bundle.ts copies onnxruntime-node, which needs only its common part to run.
  const { "onnxruntime-node": version, ...others } = wanted;
  expect(root.dependencies).toEqual({ ...others, "onnxruntime-common": version });
  expect(root.devDependencies["onnxruntime-node"]).toBe(version);
});

test("the non-commercial model says so, and no other package installs it", () => {
  const others = readPackages().filter(({ name }) => name !== "@sdu/model-sdu21");
  expect(withDependencies(others.map(({ name }) => name))).toHaveLength(others.length);
  const [{ description, folder }] = withDependencies(["@sdu/model-sdu21"]);
  expect(description).toMatch("non-commercial use only");
  expect(readFileSync(join(folder, "README.md"), "utf8")).toMatch("non-commercial use only");
});

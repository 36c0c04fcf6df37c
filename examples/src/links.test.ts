import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../testing/temp-folder.js";

const ROOT = join(import.meta.dirname, "../..");

const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const PAGES = [".", "docs", "examples", "examples/spark", "training", ...inside("packages")]
  .flatMap(inside)
  .filter((path) => path.endsWith(".md"));

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (path) =>
  Array.from(proseOf(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function brokenLinks(page) {
  const links = proseOf(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g);
  return Array.from(links, ([, link]) => link).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return true;
    const linked = target.endsWith(".md") ? target : join(target, "README.md");
    return anchor !== undefined && !(existsSync(linked) && anchorsOf(linked).includes(anchor));
  });
}

test.each(PAGES)("every relative link of %s leads somewhere", (page) => {
  expect(brokenLinks(join(ROOT, page))).toEqual([]);
});

test("a missing file and a missing heading are found", () => {
  const page = "# `sdu`, Q&A\n[a](#sdu-qa) [`b`](gone.md) [c](a.md#gone) [d](https://example.org)";
  expect(brokenLinks(tempFolder({ "a.md": page })("a.md"))).toEqual(["gone.md", "a.md#gone"]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../testing/temp-folder.js";
import { apiReports } from "./api-reports.js";
import { readPackages } from "./packages.js";
import { makeReports, REPORTS } from "./reports.js";

test("api/ shows the present API and help", async () => {
  const remedy = "If you mean this change, run `npm run reports`, and add a changeset";
  const reports = await makeReports();
  expect.soft(readdirSync(REPORTS).sort(), remedy).toEqual(Object.keys(reports).sort());
  for (const name of readdirSync(REPORTS)) {
    expect
      .soft(reports[name], `${name}. ${remedy}`)
      .toBe(readFileSync(join(REPORTS, name), "utf8"));
  }
});

test("a report shows a change to an unexported type, and none to a comment", () => {
  const declare = (type) =>
    `interface Options { k: ${type} }\ndeclare function f(options: Options): void;\nexport { f };`;
  const files = {
    a: declare("number"),
    b: declare("string"),
    c: `/** Doc. */\n${declare("number")}`,
  };
  const exports = Object.keys(files).map((name) => [
    `./${name}`,
    { import: { types: `${name}.d.ts` } },
  ]);
  const path = tempFolder({
    "packages/p/package.json": JSON.stringify({ name: "p", exports: Object.fromEntries(exports) }),
    ...Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`packages/p/${name}.d.ts`, text]),
    ),
  });
  const [a, b, c] = [...apiReports(readPackages(path())).values()].map((report) =>
    report.replace(/.*/, ""),
  );
  expect(a).toMatch("k: number");
  expect(b).toMatch("k: string");
  expect(c).toBe(a);
});

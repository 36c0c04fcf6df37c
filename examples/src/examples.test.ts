import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../testing/temp-folder.js";

const run = (script, ...args) =>
  spawnSync(process.execPath, ["--import", "tsx", join(import.meta.dirname, script), ...args], {
    encoding: "utf8",
  });

test("explain.ts", () => {
  expect(run("explain.ts").stdout).toBe(
    "GNN: graph neural network (defined)\nQZX: Quartz Exchange (retrieved)\nGPU: graphics processing unit (retrieved)\n",
  );
});

test("route-tickets.ts", () => {
  expect(run("route-tickets.ts").stdout.match(/^\w+/gm)).toEqual([
    "billing",
    "accounts",
    "shipping",
    "nobody",
  ]);
});

test("the identification table has a row for each of the paper's", () => {
  const dev = [
    {
      id: "a",
      tokens: "We use a hidden Markov model ( HMM ) for this task .".split(" "),
      labels: "O O O B-long I-long I-long O B-short O O O O O".split(" "),
    },
  ];
  const { stdout } = run(
    "identification-table.ts",
    "--data",
    tempFolder({ "sciai/dev.json": JSON.stringify(dev) })(),
  );
  expect(stdout.match(/(\| 100\.00 +){3}/g)).toHaveLength(5);
});

test.each(["identification-table.ts", "disambiguation-table.ts", "duplicate-statistics.ts"])(
  "%s says where to get the data",
  (script) => {
    expect(run(script, "--data", tempFolder()())).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.* is missing.*sdu data fetch.*\n$/),
    });
  },
);

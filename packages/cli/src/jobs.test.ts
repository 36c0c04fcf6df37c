import { expect, test } from "vitest";
import { sdu } from "../../../testing/sdu.js";
import { tempFolder } from "../../../testing/temp-folder.js";

test("the output does not depend on --jobs, and a bad line is named once", async () => {
  const line = (id) =>
    JSON.stringify({
      id,
      text: `A deep belief network (DBN) on ${id % 7} GPUs beats RL and MLP-${id % 50}. `.repeat(
        1 + (id % 9),
      ),
    });
  const lines = Array.from({ length: 9000 }, (_, id) => (id === 7000 ? "{" : line(id)));
  const file = tempFolder({ "many.jsonl": lines.join("\n") })("many.jsonl");
  const one = await sdu(["expand", file, "--format", "jsonl", "--jobs", "1"]);
  expect(one.stdout.split("\n")).toHaveLength(9000);
  expect(one.stderr).toMatch(/^sdu: .*:7001: [^\n]*\n$/);
  expect(await sdu(["expand", file, "--format", "jsonl", "--jobs", "3"])).toEqual(one);
});

test.each(["0", "1.5", "many"])("--jobs %s is refused", async (jobs) => {
  expect(await sdu(["expand", "--jobs", jobs], { input: "RL" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("whole number"),
  });
});

test("with no GPU, --device cuda says what is missing, and auto quietly takes the CPU", async () => {
  const run = (device) =>
    sdu(["expand", "--device", device], {
      input: "We use RL on Set5.",
      env: { CUDA_VISIBLE_DEVICES: "" },
    });
  expect(await run("cuda")).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^sdu: CUDA cannot be used: .*--device cpu.*\n$/),
  });
  expect(await run("auto")).toEqual({ code: 0, stdout: (await run("cpu")).stdout, stderr: "" });
});

import { expect, test } from "vitest";
import { sdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";

test("a document whose output no string can hold is named, and the others still run", async () => {
  const cwd = tempFolder({
    "terms.csv": `QZX,${"quartz ".repeat(42_000)}`,
    "a.txt": "We use QZX. ".repeat(1900),
    "b.txt": "Fine.",
  })();
  const args = ["expand", "a.txt", "b.txt", "--dictionary", "terms.csv", "--format", "json"];
  const { code, stdout, stderr } = await sdu(args, { cwd });
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: expect.stringMatching(/^sdu: a.txt: its output .* 512 MB.*\n$/),
  });
  expect(JSON.parse(stdout)).toMatchObject([{ id: "b.txt" }]);
});

import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { saveWhole } from "./save-whole.js";

test("a replaced file keeps its permissions and its links", async () => {
  const path = tempFolder({ file: "the old contents" });
  chmodSync(path("file"), 0o662);
  symlinkSync(path("file"), path("link"));
  await saveWhole(["né", Buffer.from("w")], path("link"));
  expect(readFileSync(path("file"), "utf8")).toBe("néw");
  expect(statSync(path("file")).mode & 0o777).toBe(0o662);
  expect(readdirSync(path())).toEqual(["file", "link"]);
});

test("makes missing folders, and takes the longest name", async () => {
  const path = tempFolder()(`new/${"n".repeat(255)}`);
  await saveWhole(["whole"], path);
  expect(readFileSync(path, "utf8")).toBe("whole");
});

test.skipIf(process.getuid?.() === 0)("a read-only file is refused", async () => {
  const path = tempFolder({ file: "old" })("file");
  chmodSync(path, 0o444);
  await expect(saveWhole(["new"], path)).rejects.toMatchObject({ code: "EACCES" });
});

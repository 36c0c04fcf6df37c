import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { serve } from "../../../../testing/http-server.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { fetchData } from "./fetch-data.js";

const SCIAI = '[{"id": "a", "tokens": ["GPU"], "labels": ["B-short"]}]';

async function fetchFrom(handler, sets, path = tempFolder()) {
  const site = await serve(handler);
  const [files, errors] = [[], []];
  await fetchData(path(), {
    sets,
    baseUrl: site.url,
    retries: 0,
    onFile: (file) => files.push(file),
    onError: ({ message }) => errors.push(message),
  });
  return { path, files, errors, requests: site.requests };
}

test("unpacks a zip, tries a file's other place, and does not download twice", async () => {
  const zip = zipSync({
    "auxai.json": Buffer.from(SCIAI),
    "__MACOSX/._auxai.json": Buffer.from("x"),
  });
  const { path, files } = await fetchFrom(
    ({ pathname }) => (pathname.includes("AuxAI") ? 404 : zip),
    ["auxai"],
  );
  expect(readFileSync(path("auxai/auxai.json"), "utf8")).toBe(SCIAI);
  expect(files).toMatchObject([{ downloaded: true, checked: "format" }]);
  expect(await fetchFrom(() => 500, ["auxai"], path)).toMatchObject({
    files: [{ downloaded: false }],
    requests: [],
  });
});

test("a file with the wrong checksum is not saved, and the others are", async () => {
  const { path, errors } = await fetchFrom(() => SCIAI, ["sciai"]);
  expect(errors).toEqual(
    [/dev.json does not have the expected checksum/, /test.json does not/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expect(["train", "dev"].map((split) => existsSync(path(`sciai/${split}.json`)))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [() => SCIAI, /outside its 1 tokens/],
  [() => 404, /HTTP 404/],
  [
    (_, response) =>
      void response.writeHead(200, { "content-length": 99 }).write("[]", () => response.destroy()),
    /failed/,
  ],
])("a file in another format, missing or cut short leaves nothing: %#", async (handler, cause) => {
  const { path, errors } = await fetchFrom(handler, ["auxad"]);
  expect(errors).toEqual([expect.stringMatching(cause)]);
  expect(existsSync(path("auxad"))).toBe(false);
});

test.skipIf(!process.env.SDU_DATA)(
  "the files of SDU_DATA have the checksums that are expected",
  async () => {
    const { files } = await fetchFrom(
      ({ pathname }) => {
        const set = pathname.includes("dedupe")
          ? "sciad-dedupe"
          : pathname.includes("1-AI")
            ? "sciai"
            : "sciad";
        const file = join(process.env.SDU_DATA, set, basename(pathname));
        return existsSync(file) ? readFileSync(file) : 404;
      },
      ["sciai", "sciad", "sciad-dedupe"],
    );
    expect(files.filter(({ checked }) => checked === "checksum")).toHaveLength(7);
  },
);

test("a file that cannot be saved is named, with a remedy", async () => {
  const { errors } = await fetchFrom(() => SCIAI, ["sciai"], tempFolder({ sciai: "a file" }));
  expect(errors[0]).toMatch(/train.json: cannot write .* Check the path/);
});

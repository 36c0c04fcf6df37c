import { once } from "node:events";
import { readRecords } from "@sdu/documents";
import { expect, test } from "vitest";
import { collect } from "../../../../testing/collect.js";
import { serve } from "../../../../testing/http-server.js";
import { startSdu } from "../../../../testing/sdu.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { harvestArxiv, harvestSnapshot } from "./arxiv.js";

const record = (id) =>
  `<record><header/><metadata><arXiv><id>${id}</id><title>A\n  title</title><categories>cs.LG stat.ML</categories><abstract>  a &lt; b\nc\n</abstract></arXiv></metadata></record>`;
const list = (records, token) =>
  `<OAI-PMH><ListRecords>${records}<resumptionToken>${token}</resumptionToken></ListRecords></OAI-PMH>`;
const failure = (code) => `<OAI-PMH><error code="${code}">No</error></OAI-PMH>`;
const rowsOf = async (file) => (await collect(readRecords(file))).map(({ fields }) => fields);
const arxiv = (answer) =>
  serve(({ pathname, searchParams }) =>
    pathname === "/oai" ? answer(Object.fromEntries(searchParams)) : 404,
  );
const harvest = (site, out, options) =>
  harvestArxiv(out, { baseUrl: `${site.url}/oai`, delay: 0, ...options });

test("pages through each set, skips deleted and repeated records, and takes an empty set", async () => {
  const site = await arxiv(({ set, resumptionToken }) => {
    if (resumptionToken === "a|b&c")
      return list(`${record("2")}<record><header status="deleted"/></record>`, "");
    return {
      cs: list(record("1"), "a|b&amp;c"),
      eess: failure("noRecordsMatch"),
      stat: list(record("2") + record("3"), ""),
    }[set];
  });
  const out = tempFolder()("out.jsonl");
  expect(await harvest(site, out, { sets: ["cs", "eess", "stat"], from: "2020-01-01" })).toBe(3);
  expect((await rowsOf(out))[0]).toEqual({
    id: "1",
    title: "A title",
    abstract: "a < b c",
    categories: ["cs.LG", "stat.ML"],
  });
  expect(site.requests.slice(1, 3).map(({ path }) => path)).toEqual([
    "/oai?verb=ListRecords&metadataPrefix=arXiv&set=cs&from=2020-01-01",
    "/oai?verb=ListRecords&resumptionToken=a%7Cb%26c",
  ]);
});

test("a killed harvest resumes, even after its token has expired", async () => {
  const site = await arxiv(({ resumptionToken }) => {
    if (!resumptionToken) return list(record("1"), child.killed ? "new" : "old");
    if (!child.killed) return void child.kill("SIGKILL");
    return resumptionToken === "old" ? failure("badResumptionToken") : list(record("2"), "");
  });
  const out = tempFolder()("out.jsonl");
  const child = startSdu([
    "data",
    "harvest",
    "--base-url",
    `${site.url}/oai`,
    "--delay",
    "0",
    "--out",
    out,
  ]);
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  await harvest(site, out);
  expect((await rowsOf(out)).map(({ id }) => id)).toEqual(["1", "2"]);
});

test.each([
  [failure("badArgument"), /badArgument/],
  [failure("badResumptionToken"), /badResumptionToken/],
  ["<html>Maintenance</html>", /not recognised/],
  [list(record("1"), "next").slice(0, -60), /not a whole/],
  [list("<record><metadata><dc/></metadata></record>", ""), /without an id/],
])("a reply that is no list is an error: %#", async (reply, cause) => {
  await expect(harvest(await arxiv(() => reply), tempFolder()("out.jsonl"))).rejects.toThrow(cause);
});

test("selects from Kaggle's snapshot by set and by date", async () => {
  const rows = [
    ["1", "hep-ph cs.LG", "2020-05-01"],
    ["2", "cs.CV", "2020-05-01"],
    ["3", "cs.LG", "2019-12-31"],
    ["4", "quant-ph", "2021-01-01"],
  ];
  const lines = rows.map(([id, categories, update_date]) =>
    JSON.stringify({ id, title: "T", abstract: " a\nb\n", categories, update_date }),
  );
  const path = tempFolder({ "snapshot.json": lines.join("\n") });
  const options = {
    snapshot: path("snapshot.json"),
    sets: ["cs:cs:LG", "physics:quant-ph"],
    from: "2020-01-01",
  };
  await harvestSnapshot(path("out.jsonl"), options);
  expect((await rowsOf(path("out.jsonl"))).map(({ id, abstract }) => [id, abstract])).toEqual([
    ["1", "a b"],
    ["4", "a b"],
  ]);
  await expect(async () =>
    harvestSnapshot(path("x"), { ...options, from: "1/2/2020" }),
  ).rejects.toThrow(/YYYY-MM-DD/);
});

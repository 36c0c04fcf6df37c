import { appendFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "../../../../testing/http-server.js";
import { tempFolder } from "../../../../testing/temp-folder.js";
import { scrapeAbbreviations } from "./abbreviations.js";

const row = (term, expansion) =>
  `<tr><td class="tm"><a>${term}</a></td><td class="dx"><p class="desc">${expansion}</p><p class="path"><a>Computing</a> » <a>AI</a></p></td>
   <td><span class="sf"></span><span class="sf"></span><span class="se"></span></td></tr>`;
const page = (rows, next) =>
  `<table class="tdata"><tr><th>Term</th></tr>${rows}</table><div class="pager"><a href="${next ?? "?p=1"}">…</a></div>`;
const PAGES = {
  "/R%26D": page(row("R&amp;D", "Research  &amp; Développement"), "serp.php?st=R%26D&amp;p=2"),
  "/serp.php?st=R%26D&p=2": page(
    row("R&amp;D", "Research &amp; Développement") + row("R&amp;D", "Read and Delete"),
  ),
  "/QZX": '<div class="no-items">Nothing</div>',
  "/acronyms/MED/1": page('<tr><td class="tm"><a>HR</a></td><td class="dm">Heart Rate</td></tr>'),
};
const JOB = { terms: ["R&D", "QZX"], categories: ["MED"], delay: 0, retries: 0 };
const EXPECTED = [
  {
    shortForm: "R&D",
    expansion: "Research & Développement",
    category: "Computing > AI",
    rating: 2,
  },
  { shortForm: "R&D", expansion: "Read and Delete", category: "Computing > AI", rating: 2 },
  { shortForm: "HR", expansion: "Heart Rate", rating: 0 },
];
const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("follows the pager, and resumes after a torn write with nothing lost or doubled", async () => {
  let broken = true;
  const site = await serve(({ pathname, search }) =>
    broken && search ? 500 : (PAGES[pathname + search] ?? 404),
  );
  const out = tempFolder()("pairs.jsonl");
  const scrape = () => scrapeAbbreviations(out, { ...JOB, baseUrl: site.url });
  await expect(scrape()).rejects.toThrow(/HTTP 500/);
  appendFileSync(out, '{"shortForm": "R&D", "expan');
  broken = false;
  expect(await scrape()).toBe(3);
  expect(await scrape()).toBe(3);
  expect(linesOf(out)).toEqual(EXPECTED);
  expect(site.requests.filter(({ path }) => path === "/R%26D")).toHaveLength(1);
});

test.each([
  ["<h1>Are you a robot?</h1>", /layout is not recognised/],
  [page('<tr><td class="tm"><a>A</a></td><td class="dx"><b>moved</b></td></tr>'), /a row without/],
  [403, /HTTP 403/],
])("a page that is not recognised is an error: %#", async (answer, cause) => {
  const site = await serve(({ pathname }) => (pathname === "/robots.txt" ? 404 : answer));
  await expect(
    scrapeAbbreviations(tempFolder()("out.jsonl"), { ...JOB, baseUrl: site.url }),
  ).rejects.toThrow(cause);
});

test("a file that holds something else is left alone", async () => {
  const site = await serve(() => 404);
  const out = tempFolder({ "out.jsonl": "mine" })("out.jsonl");
  await expect(scrapeAbbreviations(out, { ...JOB, baseUrl: site.url })).rejects.toThrow(
    /holds something other/,
  );
  expect(readFileSync(out, "utf8")).toBe("mine");
});

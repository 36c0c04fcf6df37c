import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { seededRandom } from "@sdu/text";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { POSTGRES, runSql, tempDatabase, tempProxy } from "../../../testing/postgres.js";
import { openPgVectorStore } from "./pgvector.js";
import { VectorIndex } from "./vector-index.js";

const create = { dimensions: 2 };
const source = (version) => ({
  name: "a",
  version,
  items: [`${version} 1`, `${version} 2`],
  vectors: [
    [1, 0],
    [0, 1],
  ],
});
const contents = async (store) => [...(await store.sources()).values(), ...(await store.items())];

async function open(url, options) {
  const store = await openPgVectorStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

/** A store that holds the old version of the source. */
async function oldStore() {
  const url = await tempDatabase();
  const store = await open(url, { create });
  await store.replace([source("old")]);
  return { url, store };
}

/** Makes writers wait at their DELETE. Returns a function that runs SQL on the blocking connection. */
async function blockWriters(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("BEGIN; LOCK sdu_rows IN SHARE MODE");
  return (sql) => client.query(sql);
}

function waitingWriter(url) {
  const sql = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  return vi.waitUntil(async () => (await runSql(url, sql))[0]?.pid, { timeout: 60_000 });
}

test("no error holds the password, however the URL is written", async () => {
  const closed = createServer().listen(0, "127.0.0.1");
  await once(closed, "listening");
  const host = `127.0.0.1:${closed.address().port}`;
  await once(closed.close(), "close");
  for (const [url, message] of [
    [`postgres://me:s3cret@${host}/db`, /ECONNREFUSED.*server is running/],
    [`postgresql://me:s3cret@s3cret%2F@${host}/db`, /ECONNREFUSED/],
    [`postgres://${host}/db?user=me@home&password=s3cret`, /ECONNREFUSED/],
    [`postgres://me:s3cret@${host}/s3cret`, /ECONNREFUSED/],
    [`postgres://me:s3cret@${host}/db?index=No;s3cret`, /invalid \?index=/],
    [`postgres://me:s3cret@${host}/db?sslrootcert=/no/such/file`, /cannot be read/],
    [`postgres://me:s3cret@${host}x/db`, /malformed/],
    [`postgres://me:12/s3cret@${host}/db`, /malformed/],
    [`postgres://me:12?s3cret@${host}/db`, /malformed/],
    [`postgres://me:12#s3cret@${host}/db`, /malformed/],
    [`postgres://me:x@s3cret/x@${host}/db`, /malformed/],
    [`postgres://${host}/db&password=s3cret`, /malformed/],
    [`postgres://${host}/db?user=me?password=s3cret`, /malformed/],
    [`postgres:/me:s3cret@${host}/db`, /malformed/],
    ["dbname=db password=s3cret", /malformed/],
  ]) {
    const error = await openPgVectorStore(url).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret");
  }
});

describe.skipIf(!POSTGRES)("with a server", () => {
  test.each([
    ["INSERT INTO sdu_rows", "cut before"],
    ["COMMIT\0", "cut before"],
    ["COMMIT\0", "cut after"],
  ])("a write is done once, though at %j the line is %s", async (marker, verdict) => {
    const { url, store } = await oldStore();
    let cuts = 0;
    const proxy = await tempProxy(url, (sent) =>
      sent.includes(marker) && ++cuts <= 2 ? verdict : "pass",
    );
    await (await open(proxy, { create })).replace([source("new")]);
    expect(cuts).toBe(3);
    expect(await contents(store)).toEqual(["new", "new 1", "new 2"]);
  });

  test("creation and search outlive a cut, and a batch is one statement", async () => {
    const markers = ["CREATE TABLE", "LATERAL"];
    let statements = 0;
    const proxy = await tempProxy(await tempDatabase(), (sent) => {
      if (sent.includes("LATERAL")) statements++;
      return sent.includes(markers[0]) && markers.shift() ? "cut after" : "pass";
    });
    const store = await open(proxy, { create });
    await store.replace([source("old")]);
    const hits = await store.searchAll(new Array(50).fill({ vector: [0, 1] }), { k: 1 });
    expect(hits).toEqual(new Array(50).fill([{ item: "old 2", similarity: 1 }]));
    expect([markers, statements]).toEqual([[], 2]);
  });

  test("a write whose backend is terminated is done again, and readers see none of it meanwhile", async () => {
    const { url, store } = await oldStore();
    const blocker = await blockWriters(url);
    const writing = store.replace([source("new")]);
    await waitingWriter(url);
    expect(await contents(store)).toEqual(["old", "old 1", "old 2"]);
    await blocker(`SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
      WHERE datname = current_database() AND application_name = 'sdu'; COMMIT`);
    await writing;
    expect(await contents(store)).toEqual(["new", "new 1", "new 2"]);
  });

  test("a writer that is aborted or killed changes nothing, and blocks nobody", async () => {
    const { url, store } = await oldStore();
    const blocker = await blockWriters(url);
    const controller = new AbortController();
    const writing = store.replace([{ ...source("new"), name: "b" }], controller);
    await waitingWriter(url);
    controller.abort(new Error("stop"));
    await expect(writing).rejects.toThrow(/^stop$/);
    await blocker("COMMIT");

    const proxy = await tempProxy(url, (sent) =>
      sent.includes("COMMIT\0") && child.kill("SIGKILL") ? "cut before" : "pass",
    );
    const script = `
      import { openPgVectorStore } from "${new URL("pgvector.ts", import.meta.url)}";
      const store = await openPgVectorStore(process.env.URL, { create: { dimensions: 2 } });
      await store.replace([${JSON.stringify(source("killed"))}]);`;
    const child = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], {
      env: { ...process.env, URL: proxy },
      stdio: "inherit",
    });
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    expect(await contents(store)).toEqual(["old", "old 1", "old 2"]);
    await store.replace([source("new")]);
    expect(await contents(store)).toEqual(["new", "new 1", "new 2"]);
  });

  test("indexes in one database stay apart, and other tables are left alone", async () => {
    const { url, store } = await oldStore();
    const named = (index) => Object.assign(new URL(url), { search: `index=${index}` }).href;
    await expect(open(named("two"))).rejects.toThrow(/no index "two"/);
    expect(await contents(await open(named("two"), { create }))).toEqual([]);
    expect(await contents(store)).toEqual(["old", "old 1", "old 2"]);
    await runSql(url, "CREATE TABLE mine_rows (a int); CREATE TABLE yours_meta (a int)");
    for (const index of ["mine", "yours"]) {
      await expect(open(named(index), { create })).rejects.toThrow(/choose another name/);
    }
    await runSql(url, `UPDATE sdu_meta SET meta = replace(meta, '"format":1', '"format":99')`);
    await expect(open(url)).rejects.toMatchObject({ code: "NEWER_FORMAT" });
    await store.close();
    await expect(store.items()).rejects.toThrow(/closed/);
  });

  test("a wrong database, a missing extension and missing rights are named", async () => {
    const role = `sdu_test_${randomUUID().slice(0, 8)}`;
    await runSql(POSTGRES, `CREATE ROLE ${role} LOGIN PASSWORD 's3cret'`);
    onTestFinished(() => runSql(POSTGRES, `DROP ROLE ${role}`));
    const url = await tempDatabase();
    const as = (parts) =>
      Object.assign(new URL(url), { username: role, password: "s3cret" }, parts).href;
    await expect(open(as({ pathname: "absent" }))).rejects.toThrow(/"absent".*createdb/);
    await expect(open(as({ username: `${role}_absent` }))).rejects.toThrow(/Check the user/);
    await expect(open(as(), { create })).rejects.toThrow(/superuser run CREATE EXTENSION vector/);
    // Only from version 18 can a session be kept from finding the extension's files.
    if (
      (await runSql(url, "SELECT FROM pg_settings WHERE name = 'extension_control_path'")).length
    ) {
      const bare = Object.assign(new URL(url), {
        search: "options=-cextension_control_path=/none",
      });
      await expect(open(bare.href, { create })).rejects.toThrow(/Install pgvector/);
    }
    await open(url, { create });
    await expect(open(as())).rejects.toThrow(/permission denied.*granted SELECT/);
    await runSql(url, `GRANT SELECT ON sdu_meta, sdu_sources, sdu_rows TO ${role}`);
    const store = await open(as(), { create });
    expect(await store.searchAll([{ vector: [1, 0] }])).toEqual([[]]);
    await expect(store.replace([source("new")])).rejects.toThrow(/a writer also needs INSERT/);
    expect(inspect(store, { depth: null })).not.toContain("s3cret");
  });

  test("a missing password is named, and leaves no socket open", async ({ skip }) => {
    const sockets = () =>
      process.getActiveResourcesInfo().filter((kind) => kind === "TCPSocketWrap");
    skip(
      !new URL(POSTGRES).password || "PGPASSWORD" in process.env,
      "the URL has no password to drop",
    );
    const url = Object.assign(new URL(POSTGRES), { password: "" }).href;
    await expect(open(url)).rejects.toThrow(/PGPASSWORD/);
    await vi.waitFor(() => expect(sockets()).toEqual([]), { timeout: 10_000 });
  });

  test("the graph serves only queries that ask for it and have no group", async () => {
    const random = seededRandom(1);
    const vector = () => Array.from({ length: 48 }, () => random() - 0.5);
    const items = Array.from({ length: 2000 }, (_, row) => row);
    const entries = {
      items,
      vectors: items.map(vector),
      groups: items.map((row) => `g${row % 2}`),
    };
    const store = await open(await tempDatabase(), { create: { dimensions: 48 } });
    await store.replace([{ name: "a", version: "1", ...entries }]);
    await store.buildGraph();
    await store.buildGraph();
    const recall = async (group, candidates) => {
      const queries = Array.from({ length: 30 }, () => ({ vector: vector(), group }));
      const truth = await VectorIndex.from(entries).searchAll(queries, { k: 5 });
      const found = await store.searchAll(queries, { k: 5, candidates });
      const among = (at) => (hit) => truth[at].some(({ item }) => item === hit.item);
      return found.flatMap((hits, at) => hits.filter(among(at))).length / 150;
    };
    expect([await recall(undefined), await recall("g1", 5)]).toEqual([1, 1]);
    expect(await recall(undefined, 5)).toBeLessThan(0.9);
    expect(await recall(undefined, 200)).toBeGreaterThan(0.9);
    await expect(recall(undefined, 4)).rejects.toThrow(/candidates is 4/);
  });

  test("an index of format 1 opens whole, and can be changed", async () => {
    const url = await tempDatabase();
    await runSql(url, readFileSync(new URL("../fixtures/format-1.sql", import.meta.url), "utf8"));
    const store = await open(url, { create });
    expect(store.info).toEqual({ encoder: "toy" });
    expect([...(await store.sources())].join(" ")).toBe("café.md,v1 empty.md,v2");
    expect(await store.groups()).toEqual(["é\0"]);
    expect(
      await store.searchAll([{ vector: [0, 1] }, { vector: [1, 0], group: "é\0" }], { k: 1 }),
    ).toEqual([[{ item: "up ~", similarity: 1 }], [{ item: { label: "right" }, similarity: 1 }]]);
    await store.replace([{ ...source("new"), name: "café.md" }]);
    expect(await contents(store)).toEqual(["new", "v2", "new 1", "new 2"]);
  });
});

import { PassThrough, Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { collect } from "../../../testing/collect.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { readDocumentBatches, readDocuments } from "./read-documents.js";

async function read(files, names = Object.keys(files), options = {}) {
  const path = tempFolder(files);
  const errors = [];
  const local = (text) => (typeof text === "string" ? text.replace(`${path()}/`, "") : text);
  const onError = (error) => errors.push(local(error.message));
  const documents = await collect(readDocuments(names.map(path), { ...options, onError }));
  return { documents: documents.map(({ id, text }) => [local(id), text]), errors };
}

const LINES = '{"id": "a", "text": "Café"}\r\n\r\n{"abstract": "two"}\r\n';

test.each([
  ["a.jsonl", LINES],
  ["cr.jsonl", LINES.replaceAll("\n", "")],
  ["A.JSONL", `\ufeff${LINES}`],
  ["a.jsonl.gz", gzipSync(LINES)],
  ["a.ndjson", Buffer.from(`\ufeff${LINES}`, "utf16le")],
  ["no-extension", LINES],
])("reads JSON Lines from %s", async (name, contents) => {
  expect(await read({ [name]: contents })).toEqual({
    documents: [
      ["a", "Café"],
      [`${name}:3`, "two"],
    ],
    errors: [],
  });
});

test("plain text is kept as it is, less its byte-order mark", async () => {
  const files = {
    "a.txt": "\ufeffx\r\ny ",
    "b.txt": Buffer.from("\ufeffé", "utf16le").swap16(),
    "c.txt": "",
    "d.txt": '{"text": "x"}',
  };
  expect((await read(files)).documents.map(([, text]) => text)).toEqual([
    "x\r\ny ",
    "é",
    "",
    '{"text": "x"}',
  ]);
});

test("another encoding is named, not guessed", async () => {
  const files = { "a.txt": Buffer.from([0x93, 0xe9, 0x94]) };
  expect((await read(files)).errors).toEqual([expect.stringMatching(/^a.txt: .*--encoding/)]);
  expect((await read(files, ["a.txt"], { encoding: "windows-1252" })).documents).toEqual([
    ["a.txt", "“é”"],
  ]);
  await expect(read(files, ["a.txt"], { encoding: "klingon" })).rejects.toThrow(
    /not a known encoding/,
  );
});

test("a bad line is named, and the lines around it are read", async () => {
  const lines = [
    '{"text": "a"}',
    "{oops",
    "[1]",
    '{"text": 5}',
    '{"body": "x"}',
    '{"text": "\xff"}',
    '{"text": "b"}',
  ];
  const { documents, errors } = await read({ "a.jsonl": Buffer.from(lines.join("\n"), "latin1") });
  expect(documents.map(([, text]) => text)).toEqual(["a", "b"]);
  expect(errors).toEqual(
    [
      /:2: .*not valid JSON/,
      /:3: .*not a JSON object/,
      /:4: .*not a string/,
      /:5: .*--field/,
      /:6: .*utf-8/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test.each(['{"text": "a"}\n\0\0\n', '[{"text": "x"}]\n{"text": "a"}\n'])(
  "a bad line at the top costs only itself: %j",
  async (start) => {
    const { documents, errors } = await read({ "a.jsonl": `${start}{"text": "b"}` });
    expect(documents.map(([, text]) => text)).toEqual(["a", "b"]);
    expect(errors).toEqual([expect.stringMatching(/^a.jsonl:[12]: /)]);
  },
);

test("a bad file is named, and the others are read", async () => {
  const files = {
    "a.png": Buffer.from([137, 80, 0, 0, 10]),
    "b.jsonl.gz": gzipSync(LINES).subarray(0, 15),
    "c.json": '[{"text": "x"}]',
    "d.txt": "ok",
  };
  const { documents, errors } = await read(files, ["none.txt", ...Object.keys(files)]);
  expect(documents).toEqual([["d.txt", "ok"]]);
  expect(errors).toEqual(
    [
      /^none.txt: no such file/,
      /^a.png: .*binary/,
      /^b.jsonl.gz: .*too soon/,
      /^c.json: .*not JSON Lines/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test("ids keep their type, and a long number keeps its digits", async () => {
  const lines = '{"id": 7, "body": "a"}\n{"id": 1234567890123456789, "body": "b"}';
  expect((await read({ "a.jsonl": lines }, ["a.jsonl"], { field: "body" })).documents).toEqual([
    [7, "a"],
    ["1234567890123456789", "b"],
  ]);
});

test("a folder gives its documents in the order of their names", async () => {
  const files = {
    "d/b.txt": "b",
    "d/a/c.TXT": "c",
    "d/.hidden.txt": "",
    "d/x.png": "",
    "e/x.png": "",
  };
  const { documents, errors } = await read(files, ["d", "e"]);
  expect(documents).toEqual([
    ["d/a/c.TXT", "c"],
    ["d/b.txt", "b"],
  ]);
  expect(errors).toEqual([expect.stringMatching(/^e: the folder holds no documents/)]);
});

test("a stream can be cut anywhere, and without onError a fault is thrown", async () => {
  const bytes = Readable.from([...Buffer.from(LINES)].map((byte) => Buffer.from([byte])));
  expect(
    (await collect(readDocuments([{ name: "stdin", bytes }]))).map(({ text }) => text),
  ).toEqual(["Café", "two"]);
  await expect(collect(readDocuments([tempFolder()("none")]))).rejects.toMatchObject({
    code: "UNREADABLE_INPUT",
  });
});

test("a batch holds what has come, without waiting for more, and a signal stops it", async () => {
  const bytes = new PassThrough();
  const controller = new AbortController();
  const batches = readDocumentBatches([{ name: "stdin", bytes }], { signal: controller.signal });
  bytes.write('{"text":"a"}\n');
  expect((await batches.next()).value).toMatchObject([{ text: "a" }]);
  bytes.write('{"text":"b"}\n{"text":"c"}\n{"te');
  expect((await batches.next()).value).toMatchObject([{ text: "b" }, { text: "c" }]);
  controller.abort();
  bytes.end('xt":"d"}');
  await expect(batches.next()).rejects.toMatchObject({ name: "AbortError" });
});

test("a line over the limit costs only itself", async () => {
  const megabyte = Buffer.alloc(2 ** 20, "a");
  const chunks = ['{"text": "', ...Array(70).fill(megabyte), '"}\n{"text": "b"}'];
  const bytes = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  const errors = [];
  const onError = (error) => errors.push(error.code);
  const documents = await collect(readDocuments([{ name: "in", bytes }], { onError }));
  expect([errors, documents]).toMatchObject([["INPUT_TOO_LARGE"], [{ id: "in:2", text: "b" }]]);
});

test("one input needs no array, and one of another shape is refused", async () => {
  const path = tempFolder({ "a.txt": "One." })("a.txt");
  expect(await collect(readDocuments(path))).toMatchObject([{ text: "One." }]);
  for (const input of [undefined, { text: "One." }, { name: "a.txt", bytes: Buffer.from("One.") }])
    await expect(collect(readDocuments([input]))).rejects.toMatchObject({
      code: "INVALID_ARGUMENT",
    });
});

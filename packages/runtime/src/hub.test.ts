import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serve } from "../../../testing/http-server.js";
import { tempFolder } from "../../../testing/temp-folder.js";
import { downloadModel } from "./hub.js";

test("downloads once, follows redirects, and remembers what the hub lacks", async () => {
  const hub = await serve(({ pathname }, response) => {
    if (pathname === "/blob") return "weights";
    if (!pathname.endsWith("main/onnx/model.onnx")) return 404;
    response.setHeader("location", "/blob");
    return 302;
  });
  const options = { hubUrl: hub.url, cacheDir: tempFolder()() };
  const folder = await downloadModel("org/toy", ["onnx/model.onnx", "optional.json"], options);
  expect(readFileSync(join(folder, "onnx/model.onnx"), "utf8")).toBe("weights");
  hub.requests.length = 0;
  expect(await downloadModel("org/toy", ["onnx/model.onnx", "optional.json"], options)).toBe(
    folder,
  );
  expect(hub.requests).toEqual([]);
});

test("a download that is cut short leaves no file", async () => {
  const hub = await serve((_, response) => {
    response.writeHead(200, { "content-length": 100 }).write("half", () => response.destroy());
  });
  const cacheDir = tempFolder()();
  await expect(
    downloadModel("org/toy", ["model.onnx"], { hubUrl: hub.url, cacheDir }),
  ).rejects.toMatchObject({ code: "NETWORK" });
  expect(
    readdirSync(cacheDir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    ),
  ).toEqual([]);
});

test("names a model that the hub refuses, a hub that is down, and a path that is no id", async () => {
  const hub = await serve(() => 404);
  const options = { hubUrl: hub.url, cacheDir: tempFolder()() };
  await expect(downloadModel("org/none", ["config.json"], options)).rejects.toThrow(
    /org\/none.*HTTP 404/,
  );
  await expect(downloadModel("../up", ["config.json"], options)).rejects.toThrow(
    /neither a folder nor/,
  );
  hub.server.close();
  await expect(downloadModel("org/toy", ["config.json"], options)).rejects.toThrow(
    /download from 127.0.0.1.*ECONNREFUSED/,
  );
});

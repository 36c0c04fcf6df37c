import { afterEach, expect, test, vi } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { openSession } from "./session.js";

afterEach(() => vi.unstubAllEnvs());

test("turns telemetry off before onnxruntime loads, and names a damaged model", async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", undefined);
  const folder = tempFolder({ "model.onnx": "not a model" })();
  await expect(openSession(folder, "model.onnx")).rejects.toThrow(/model.onnx is damaged/);
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});

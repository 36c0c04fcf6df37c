import { expect, test } from "vitest";
import { cudaUnavailable } from "./device.js";

test.runIf(process.platform === "linux" && process.arch === "x64").each([
  [
    "/x/libonnxruntime_providers_shared.so",
    /provider .* is not installed.*npm rebuild onnxruntime-node/,
  ],
  ["libcublasLt.so.12", /libcublasLt.so.12 is missing.*LD_LIBRARY_PATH/],
  ["libcudnn.so.9", /Install cuDNN 9/],
  ["libcuda.so.1", /NVIDIA's driver/],
])("a missing %s is named, with its remedy", (library, message) => {
  const cause = new Error(
    `Failed to load library /x/libonnxruntime_providers_cuda.so with error: ${library}: cannot open shared object file: No such file or directory`,
  );
  expect(cudaUnavailable(cause).message).toMatch(message);
});

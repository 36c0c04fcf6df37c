import { defineConfig } from "tsup";

/** Shared by every package: tsup looks upwards for its config, and runs in the package's folder. */
export default defineConfig({
  entry: ["src/{index,training,mining,onnx,pgvector,worker,bin}.ts"],
  format: "esm",
  target: "node20",
  dts: true,
  clean: true,
});

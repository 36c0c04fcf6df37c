import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: string = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@sdu\/([\w-]+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^@sdu\/(?!model-)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages/*,bench,examples,release,training}/src/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

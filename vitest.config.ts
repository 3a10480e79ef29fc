import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{action,cli,core,test}/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Most tests wait on child processes, so even a small machine gains from several at once.
    maxWorkers: 3,
  },
});

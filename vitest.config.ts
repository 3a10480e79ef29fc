import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Two projects, so that a run of unit tests alone waits for no bundle.
    projects: [
      { extends: true, test: { name: "unit", include: ["{action,cli,core}/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "bundle", include: ["test/**/*.test.ts"], globalSetup: "test/support/setup.ts" },
      },
    ],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Most tests wait on child processes, so even a small machine gains from several at once.
    maxWorkers: 3,
  },
});

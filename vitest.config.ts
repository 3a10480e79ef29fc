import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { MANY_SHORT_RUNS } from "./test/support/v8-flags.js";

/** These compile programs or wait on timeouts. Started late, one of them would end the run alone. */
const SLOW =
  /\/(harnesses|init-languages|crashes|memory|probes|adapters|first-calls|examples|docs|diff|diff-functions|windows|spawners)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = (file: TestSpecification): number => Number(SLOW.test(file.moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

// Node parses extra certificates at every start, which can double the cost of a test. Only npm needs them.
process.env.TEST_CERTIFICATES ??= process.env.NODE_EXTRA_CA_CERTS ?? "";
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    // Two projects, so that a run of unit tests alone waits for no bundle.
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{action,cli,core}/**/*.test.ts"],
          setupFiles: "test/support/unit.ts",
        },
      },
      {
        extends: true,
        test: {
          name: "bundle",
          include: ["test/**/*.test.ts"],
          globalSetup: "test/support/setup.ts",
          setupFiles: "test/support/bundled.ts",
        },
      },
    ],
    // A worker goes on to the next file, with what it has loaded and its resident CLI (test/support/resident.ts).
    isolate: false,
    execArgv: MANY_SHORT_RUNS,
    unstubEnvs: true,
    // Most tests run real processes, which a shared machine can stall. `npm test` lists each that needed this.
    retry: process.env.CI ? 1 : 0,
    // These only end a test that hangs. No test that works comes near them, even on a loaded machine.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    teardownTimeout: 60_000,
    expect: { poll: { timeout: 120_000, interval: 10 } },
    // Most tests wait on child processes, so even a small machine gains from several at once.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowFirst },
  },
});

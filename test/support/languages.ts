import { tmpdir } from "node:os";
import { join } from "node:path";

/** Shared, so that serde compiles once. Each project's own crate is rebuilt, so tests take turns. */
export const cargoEnv = (suite) => ({ CARGO_TARGET_DIR: join(tmpdir(), `polyform-cargo-${suite}`) });

/**
 * For tests of what `init` writes, which build a harness to run a few cases: there the optimizers cost
 * more than they save. The adapters' own tests keep the settings that users get.
 */
export const QUICK_BUILDS = {
  ...cargoEnv("init"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
};

/** For each language: what it needs on PATH, the file that users edit, and its conformance harness. */
export const LANGUAGES = [
  { language: "javascript", tools: [], harness: "fuzz/harness.mjs", conformance: "harness.mjs" },
  { language: "typescript", tools: [], harness: "fuzz/harness.mts", conformance: "harness.mjs" },
  { language: "python", tools: ["python3"], harness: "fuzz/harness.py", conformance: "harness.py" },
  { language: "go", tools: ["go"], harness: "fuzz/harness/main.go", conformance: "main.go" },
  {
    language: "java",
    tools: ["java", "javac"],
    harness: "fuzz/harness/Harness.java",
    conformance: "Harness.java",
  },
  { language: "rust", tools: ["cargo"], harness: "fuzz/harness/src/main.rs", conformance: "main.rs" },
];

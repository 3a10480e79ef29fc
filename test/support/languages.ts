import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { CARGO_LOCK } from "../../scripts/quick-builds.mjs";
import { edit } from "./project.js";

/**
 * Lets the crate that `init` wrote, if any, use what is already compiled in the folder of QUICK_BUILDS.
 * There Cargo takes crates of one name for one crate, so each test file gives a name of its own.
 */
export function shareBuilds(dir, name) {
  const paths = readdirSync(join(dir, "fuzz"), { recursive: true }).map((path) => join("fuzz", path));
  for (const manifest of paths.filter((path) => path.endsWith("Cargo.toml"))) {
    edit(dir, manifest, 'name = "', `name = "${name}-`);
    cpSync(CARGO_LOCK, join(dir, dirname(manifest), "Cargo.lock"));
  }
}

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

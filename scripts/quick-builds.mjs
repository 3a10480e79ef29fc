import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Cargo's settings for the tests and for Clippy. With one folder and one profile, serde is compiled once
 * for all of them. A harness runs too few cases there for the optimizer to pay.
 */
export const QUICK_BUILDS = {
  CARGO_TARGET_DIR: join(tmpdir(), "polyform-cargo"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_DEV_DEBUG: "line-tables-only",
  CARGO_INCREMENTAL: "0",
};

/** The one set of versions for those builds. Cargo drops the entries that a crate does not need. */
export const CARGO_LOCK = fileURLToPath(new URL("../bench/speed/projects/rust/Cargo.lock", import.meta.url));

import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LEAN_GO = "-dwarf=false -c=1";

/**
 * The compilers' settings for the tests and the linters. With one set for all of them, serde and Go's standard
 * library are compiled once. A harness runs too few cases there for the optimizer to pay.
 */
export const QUICK_BUILDS = {
  CARGO_TARGET_DIR: join(tmpdir(), "polyform-cargo"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_DEV_DEBUG: "line-tables-only",
  CARGO_INCREMENTAL: "0",
  // Inlining changes a crash's stack, so it stays on in the kit and the code under test.
  GOFLAGS: `'-gcflags=all=${LEAN_GO}' '-gcflags=std=${LEAN_GO} -N -l'`,
  GOGC: "off",
  GOMEMLIMIT: "1GiB",
};

/** The one set of versions for those builds. Cargo drops the entries that a crate does not need. */
export const CARGO_LOCK = fileURLToPath(new URL("../bench/speed/projects/rust/Cargo.lock", import.meta.url));

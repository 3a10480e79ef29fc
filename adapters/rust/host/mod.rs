// Polyform's coverage for Rust. It is no part of a project: polyform.rs includes it from Polyform's own
// folder, in the build that Polyform makes with -Cinstrument-coverage.
//
// That flag puts counters in memory, and in the program's file a map from counters to regions of
// source. Both are read here, in LLVM's formats, so that nobody has to install llvm-cov.
//
// A project's copy of the kit may be older than this file, which so uses only these items of it:
// `ADAPTER`, `real_path` and `short_path`.

use serde_json::{json, Value};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

extern "C" {
    fn __llvm_profile_begin_data() -> *const u8;
    fn __llvm_profile_end_data() -> *const u8;
    fn __llvm_profile_get_num_data(begin: *const u8, end: *const u8) -> u64;
    fn __llvm_profile_begin_counters() -> *mut u64;
    fn __llvm_profile_end_counters() -> *mut u64;
}

include!("binary.rs");
include!("tokens.rs");
include!("regions.rs");
include!("report.rs");

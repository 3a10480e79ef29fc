//! Polyform's adapter for Rust: the harness protocol and a generator kit.
//! Your part goes in main.rs. Polyform's docs/adapters.md is the manual.
#![allow(dead_code, unused_imports, unused_macros)]
#![allow(unknown_lints, unexpected_cfgs)]

use serde::de::DeserializeOwned;
use serde::{ser, Deserialize, Serialize};
use serde_json::{json, value::RawValue, Error, Value};
use std::any::type_name;
use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::future::Future;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::mem::{align_of_val, size_of_val};
use std::ops::RangeInclusive;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake};

include!("control.rs");
include!("random.rs");
include!("generators.rs");
include!("json.rs");
include!("panics.rs");
include!("sources.rs");
include!("coverage.rs");
include!("function.rs");
include!("protocol.rs");

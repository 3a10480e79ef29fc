// ---- Coverage

/// Polyform names its own file for this, in the build that it makes for coverage.
#[cfg(polyform_coverage)]
mod coverage {
    include!(env!("POLYFORM_COVERAGE_SOURCE"));
}

#[cfg(not(polyform_coverage))]
mod coverage {
    pub fn start(_harness: Option<std::path::PathBuf>) {}

    pub fn aside<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn report() -> serde_json::Value {
        let fix =
            "Start it with `cargo run`, and move any rustflags of a [target] table to RUSTFLAGS";
        serde_json::json!({"unavailable": format!("the harness was built without counters. {fix}")})
    }
}

fn wants_coverage() -> bool {
    std::env::var_os("POLYFORM_COVERAGE").is_some_and(|it| it == "1")
}

// ---- The source files of the code under test, whose literals Polyform tries in inputs

const ADAPTER: &str = file!();

fn real_path(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    Some(real.to_str()?.trim_start_matches(r"\\?\").into())
}

/// The sources that one of cargo's `.d` files lists.
fn sources_in(listing: &Path) -> Vec<PathBuf> {
    let text = std::fs::read_to_string(listing).unwrap_or_default();
    let first = text.lines().next().unwrap_or("").replace("\\ ", "\0");
    let names = first.split(' ').filter(|it| it.ends_with(".rs"));
    let paths = names.filter_map(|name| real_path(Path::new(&name.replace('\0', " "))));
    paths.filter(|path| !path.ends_with("build.rs")).collect()
}

/// Answers the `words` request: the project's sources, and those of the crates that they name.
fn sources(harness: Option<&Path>) -> Value {
    let program = std::env::current_exe().unwrap_or_default();
    let adapter = real_path(Path::new(&short_path(ADAPTER)));
    let mut own = sources_in(&program.with_extension("d"));
    own.retain(|path| Some(path) != adapter.as_ref() && !path.ends_with("rust/src/coverage.rs"));

    let texts = Vec::from_iter(own.iter().flat_map(std::fs::read_to_string));
    let paths = texts.iter().flat_map(|text| text.split_inclusive("::"));
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let named = paths.filter_map(|path| path.strip_suffix("::")?.rsplit(is_break).next());
    let crates = BTreeSet::from_iter(named.filter(|name| *name != "serde"));
    // Cargo calls the listing of a crate NAME-HASH.d.
    let built = std::fs::read_dir(program.with_file_name("deps")).into_iter();
    let listings = built.flatten().flatten().filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.ends_with(".d") && name.split('-').next().is_some_and(|it| crates.contains(it))
    });
    let mut libraries = BTreeSet::from_iter(listings.flat_map(|it| sources_in(&it.path())));
    libraries.retain(|path| !own.contains(path));

    own.retain(|path| Some(path.as_path()) != harness);
    json!({"files": own, "harness": Vec::from_iter(harness), "libraries": libraries})
}

// ---- The requests

struct Coverage {
    functions: Vec<Function>,
    sources: BTreeMap<PathBuf, Source>,
    harness: Option<PathBuf>,
    has_run: bool,
}

thread_local! {
    static COVERAGE: RefCell<Option<Coverage>> = const { RefCell::new(None) };
}

fn load(harness: Option<PathBuf>) -> Option<Coverage> {
    let file = std::fs::read(std::env::current_exe().ok()?).ok()?;
    let (tables, places) = (file_tables(section(&file, "covmap")?)?, counter_places());
    let (mut rest, mut functions, mut sources) =
        (section(&file, "covfun")?, vec![], BTreeMap::new());
    while rest.len() >= 28 {
        if number(rest, 0, 8)? == 0 {
            // The linker's padding.
            rest = &rest[8..];
            continue;
        }
        let end = 28 + number(rest, 8, 4)? as usize;
        let paths = tables.get(&number(rest, 20, 8)?)?;
        let mut function = Function::read(rest.get(28..end)?, paths)?;
        if let Some(path) = function.regions.first().map(|it| it.file.clone()) {
            function.regions.retain(|region| region.file == path);
            if let Some(counters) = places.get(&(number(rest, 0, 8)?, number(rest, 12, 8)?)) {
                function.count_at(*counters)?;
            }
            let source = sources
                .entry(path)
                .or_insert_with_key(|path| Source::read(path));
            let (first, owners) = function.owners(source);
            let owned = source.tokens[first..]
                .iter()
                .zip(owners)
                .filter(|it| it.0.is_code && it.1.is_some());
            source.in_regions.extend(owned.map(|it| it.0.place.0));
            functions.push(function);
        }
        rest = rest.get(end.next_multiple_of(8)..).unwrap_or(&[]);
    }
    for function in &mut functions {
        let is_harness = Some(&function.regions[0].file) == harness.as_ref();
        let source = sources.get_mut(&function.regions[0].file)?;
        function.find_lines(source);
        let lines = function.regions.iter().flat_map(|region| &region.lines);
        source.lines.extend(lines.filter(|_| !is_harness));
        // So far only `main` has run, and what it called.
        function.drain(!is_harness);
    }
    Some(Coverage {
        functions,
        sources,
        harness,
        has_run: false,
    })
}

impl Coverage {
    fn collect(&mut self) {
        for function in &mut self.functions {
            if function.drain(true) {
                let is_harness = Some(&function.regions[0].file) == self.harness.as_ref();
                self.has_run |= !is_harness || function.decides;
            }
        }
    }

    fn report(&mut self) -> Value {
        self.collect();
        if !self.has_run {
            let fix = "To measure a library, depend on a copy of it by its path";
            return json!({"unavailable": format!("no implementation ran a line of the project. {fix}")});
        }
        let mut reached: BTreeMap<PathBuf, BTreeSet<usize>> = BTreeMap::new();
        for function in self
            .functions
            .iter_mut()
            .filter(|it| it.totals.iter().any(|n| *n > 0))
        {
            let path = &function.regions[0].file;
            if function.decides || Some(path) != self.harness.as_ref() {
                let ran = function
                    .regions
                    .iter()
                    .filter(|it| function.value(it.count) > 0);
                let lines = reached.entry(path.clone()).or_default();
                lines.extend(ran.flat_map(|region| &region.lines));
                if let Some(source) = self.sources.get_mut(path) {
                    source
                        .lines
                        .extend(function.regions.iter().flat_map(|it| &it.lines));
                }
            }
            function.totals.fill(0);
        }
        let folder = self.harness.as_deref().and_then(Path::parent);
        let files = self.sources.iter_mut().filter_map(|(path, source)| {
            let (reached, is_new) = (reached.remove(path), source.listed != source.lines.len());
            // A file in the harness's own folder may serve only its generators.
            (reached.is_some() || is_new && path.parent() != folder).then_some(())?;
            let mut file = json!({"path": path, "reached": reached.unwrap_or_default()});
            if is_new {
                (file["lines"], source.listed) = (json!(source.lines), source.lines.len());
            }
            Some(file)
        });
        json!({"files": Vec::from_iter(files)})
    }
}

pub fn start(harness: Option<PathBuf>) {
    COVERAGE.set(load(harness));
}

/// Runs what is no implementation's work.
pub fn aside<T>(work: impl FnOnce() -> T) -> T {
    COVERAGE.with_borrow_mut(|it| it.iter_mut().for_each(Coverage::collect));
    let result = work();
    COVERAGE.with_borrow_mut(|it| {
        for function in it.iter_mut().flat_map(|it| &mut it.functions) {
            function.drain(false);
        }
    });
    result
}

pub fn report() -> Value {
    let why = "Polyform cannot read this build's coverage map. Do not strip the harness, and use Rust 1.73 or later on a 64-bit system";
    let report = COVERAGE.with_borrow_mut(|it| it.as_mut().map(Coverage::report));
    report.unwrap_or_else(|| json!({ "unavailable": why }))
}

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

// ---- Reading the program's file

/// A little-endian number of `size` bytes.
fn number(data: &[u8], at: usize, size: usize) -> Option<u64> {
    let bytes = data.get(at..at.checked_add(size)?)?.iter().rev();
    Some(bytes.fold(0, |sum, byte| sum << 8 | u64::from(*byte)))
}

fn leb128(data: &mut &[u8]) -> Option<usize> {
    let size = data.iter().position(|byte| *byte < 0x80)? + 1;
    let (bytes, rest) = data.split_at(size);
    *data = rest;
    let digits = bytes.iter().rev().map(|byte| usize::from(byte & 0x7f));
    Some(digits.fold(0, |sum, digit| sum << 7 | digit))
}

/// The section `covmap` or `covfun` of a 64-bit ELF, Mach-O or PE file.
fn section<'a>(file: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let field = |at, size| number(file, at, size).map(|value| value as usize);
    let holds = |at: usize, text: String| Some(file.get(at..)?.starts_with(text.as_bytes()));
    let (start, size) = if file.starts_with(b"\x7fELF\x02\x01") {
        let headers = (0..field(60, 2)?).filter_map(|at| Some(field(40, 8)? + 64 * at));
        let names = field(headers.clone().nth(field(62, 2)?)? + 24, 8)?;
        let is_it = |at| holds(names + field(at, 4)?, format!("__llvm_{name}\0"));
        let header = headers.into_iter().find(|at| is_it(*at) == Some(true))?;
        (field(header + 24, 8)?, field(header + 32, 8)?)
    } else if file.starts_with(b"MZ") {
        let top = field(60, 4)?;
        let first = top + 24 + field(top + 20, 2)?;
        let mut headers = (0..field(top + 6, 2)?).map(|at| first + 40 * at);
        let header = headers.find(|at| holds(*at, format!(".l{name}")) == Some(true))?;
        (field(header + 20, 4)?, field(header + 8, 4)?)
    } else {
        // A section's header opens with its name and that of its segment.
        let wanted = format!("__llvm_{name}\0\0\0__LLVM_COV");
        let header =
            (32..32 + field(20, 4)?).find(|at| holds(*at, wanted.clone()) == Some(true))?;
        (field(header + 48, 4)?, field(header + 40, 8)?)
    };
    file.get(start..start + size)
}

/// The first half of an MD5 digest, by which a function names its table of files.
fn md5(data: &[u8]) -> u64 {
    const TURNS: [u32; 16] = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
    let mut padded = [data, &[0x80]].concat();
    padded.resize((padded.len() + 8).next_multiple_of(64) - 8, 0);
    padded.extend((data.len() as u64 * 8).to_le_bytes());
    let mut state = [0x6745_2301_u32, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
    for block in padded.chunks(64) {
        let [mut a, mut b, mut c, mut d] = state;
        for step in 0..64 {
            let (mixed, word) = match step / 16 {
                0 => (b & c | !b & d, step),
                1 => (d & b | !d & c, 5 * step + 1),
                2 => (b ^ c ^ d, 3 * step + 5),
                _ => (c ^ (b | !d), 7 * step),
            };
            let sine = ((step as f64 + 1.0).sin().abs() * 4_294_967_296.0) as u32;
            let word = number(block, word % 16 * 4, 4).unwrap_or(0) as u32;
            let sum = [mixed, sine, word].into_iter().fold(a, u32::wrapping_add);
            let turned = sum.rotate_left(TURNS[step / 16 * 4 + step % 4]);
            [a, b, c, d] = [d, b.wrapping_add(turned), b, c];
        }
        for (sum, part) in state.iter_mut().zip([a, b, c, d]) {
            *sum = sum.wrapping_add(part);
        }
    }
    u64::from(state[1]) << 32 | u64::from(state[0])
}

/// Each table of files by its digest. A file that is not the project's is None.
fn file_tables(mut rest: &[u8]) -> Option<HashMap<u64, Vec<Option<PathBuf>>>> {
    let (mut tables, adapter) = (HashMap::new(), adapter_file());
    while rest.len() >= 16 {
        let size = number(rest, 4, 4)? as usize;
        if size == 0 {
            // The linker's padding.
            rest = &rest[8..];
            continue;
        }
        let whole = rest.get(16..16 + size)?;
        let mut table = whole;
        let (count, _) = (leb128(&mut table)?, leb128(&mut table)?);
        // Polyform asks for no compression, and version 6 put the compiler's folder first.
        (leb128(&mut table)? == 0 && number(rest, 12, 4)? >= 5).then_some(())?;
        let mut paths: Vec<PathBuf> = Vec::new();
        for _ in 0..count {
            let size = leb128(&mut table)?;
            let name = Path::new(std::str::from_utf8(table.get(..size)?).ok()?);
            paths.push(paths.first().map_or(name.into(), |top| top.join(name)));
            table = &table[size..];
        }
        let real = paths.iter().map(|path| super::real_path(path));
        let own = real.map(|path| path.filter(|it| is_project(it) && Some(it) != adapter.as_ref()));
        tables.insert(md5(whole), own.collect());
        rest = rest.get((16 + size).next_multiple_of(8)..).unwrap_or(&[]);
    }
    Some(tables)
}

fn adapter_file() -> Option<PathBuf> {
    super::real_path(Path::new(&super::short_path(super::ADAPTER)))
}

fn is_project(path: &Path) -> bool {
    let text = path.to_string_lossy().replace('\\', "/");
    let foreign = [
        "/registry/src/",
        "/git/checkouts/",
        "/rustlib/",
        "/polyform-coverage/",
    ];
    let is_vendored = || {
        path.ancestors()
            .any(|it| it.join(".cargo-checksum.json").exists())
    };
    !foreign.iter().any(|it| text.contains(it))
        && !path.ends_with("rust/src/coverage.rs")
        && !is_vendored()
}

/// Where each function's counters begin, by the hashes of its name and of its body.
fn counter_places() -> HashMap<(u64, u64), *mut u64> {
    // SAFETY: LLVM's runtime gives the bounds of an array of records that lives as long as the program.
    let (records, count) = unsafe {
        let (begin, end) = (__llvm_profile_begin_data(), __llvm_profile_end_data());
        let records = std::slice::from_raw_parts(begin, end as usize - begin as usize);
        (records, __llvm_profile_get_num_data(begin, end) as usize)
    };
    let records = records.chunks_exact((records.len() / count.max(1)).max(24));
    let places = records.filter_map(|record| {
        let offset = number(record, 16, 4)? as i32 as isize;
        let hashes = (number(record, 0, 8)?, number(record, 8, 8)?);
        Some((hashes, record.as_ptr().wrapping_offset(offset) as *mut u64))
    });
    places.collect()
}

// ---- The tokens of a source file, which tell the lines that hold code

#[derive(PartialEq)]
enum Kind {
    /// A space or a comment.
    Blank,
    Punctuation,
    /// A name, a keyword or a literal. `1.5` is two of them around a dot, which gives the same lines.
    Word,
}

/// The kind and the length of the token that `rest` starts with.
fn first_token(rest: &str) -> (Kind, usize) {
    let until = |from: usize, end: &str| {
        let found = rest[from..].find(end);
        found.map_or(rest.len(), |at| from + at + end.len())
    };
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let prefix = rest.len() - rest.trim_start_matches(is_name).len();
    let quote = rest.len() - rest[prefix..].trim_start_matches('#').len();
    let mut letters = rest[quote..].chars();
    let opens = match letters.next() {
        Some('"') => true,
        // Otherwise it is a lifetime.
        Some('\'') => letters.next() == Some('\\') || letters.next() == Some('\''),
        _ => false,
    };
    if rest.starts_with("//") {
        (Kind::Blank, until(0, "\n"))
    } else if rest.starts_with("/*") {
        (Kind::Blank, until(2, "*/"))
    } else if opens && matches!(&rest[..prefix], "r" | "br" | "cr") {
        let end = format!("\"{}", &rest[prefix..quote]);
        (Kind::Word, until(quote + 1, &end))
    } else if opens && prefix == quote && matches!(&rest[..prefix], "" | "b" | "c") {
        let (bytes, mut at) = (rest.as_bytes(), quote + 1);
        while at < bytes.len() && bytes[at] != bytes[quote] {
            at += 1 + usize::from(bytes[at] == b'\\');
        }
        (Kind::Word, bytes.len().min(at + 1))
    } else if prefix > 0 {
        (Kind::Word, prefix)
    } else {
        match rest.chars().next().unwrap_or(' ') {
            space if space.is_whitespace() => (Kind::Blank, space.len_utf8()),
            mark => (Kind::Punctuation, mark.len_utf8()),
        }
    }
}

/// What the search for a region's lines needs to know of a token.
struct Token {
    place: Place,
    last_line: usize,
    is_code: bool,
    /// It branches, loops or computes, which a function that only wraps another does not.
    decides: bool,
    /// It ends the `=>` of a match arm.
    is_arrow: bool,
    /// The token of the round or square bracket that it is directly inside.
    opening: Option<usize>,
}

#[derive(Default)]
struct Source {
    tokens: Vec<Token>,
    /// The lines with code in a region of any function.
    in_regions: BTreeSet<usize>,
    /// The executable lines, and how many of them the last report listed.
    lines: BTreeSet<usize>,
    listed: usize,
}

impl Source {
    fn read(path: &Path) -> Source {
        let whole = std::fs::read_to_string(path).unwrap_or_default();
        let (mut source, mut open) = (Source::default(), Vec::new());
        let (mut rest, mut line, mut column, mut previous) = (whole.as_str(), 1, 1, "");
        while !rest.is_empty() {
            let (kind, size) = first_token(rest);
            let (text, after) = rest.split_at(size);
            let last_line = line + text.matches('\n').count();
            if kind != Kind::Blank {
                source.tokens.push(Token {
                    place: (line, column),
                    last_line,
                    is_code: kind == Kind::Word && text != "else",
                    decides: ["if", "match", "for", "while", "loop", "+", "%"].contains(&text),
                    is_arrow: previous == "=" && text == ">",
                    opening: open.last().copied().flatten(),
                });
                previous = text;
            }
            match text {
                "(" | "[" => open.push(Some(source.tokens.len() - 1)),
                "{" => open.push(None),
                ")" | "]" | "}" => drop(open.pop()),
                _ => {}
            }
            column = text.rfind('\n').map_or(column + size, |at| size - at);
            (rest, line) = (after, last_line);
        }
        source
    }
}

// ---- Functions, regions and lines

/// A line and a column, both from 1. A column counts bytes.
type Place = (usize, usize);

struct Region {
    /// LLVM's code for how often it ran. The last two bits choose among zero, a counter, and the
    /// difference or the sum of an expression's operands. The other bits are the index.
    count: usize,
    file: PathBuf,
    span: Range<Place>,
    lines: Vec<usize>,
}

struct Function {
    counters: *mut u64,
    /// What its counters held before they were last cleared. Empty if it is never called.
    totals: Vec<u64>,
    expressions: Vec<[usize; 2]>,
    regions: Vec<Region>,
    /// False if it only wraps another function. Such a function of the harness is not measured.
    decides: bool,
}

impl Function {
    fn read(mut data: &[u8], paths: &[Option<PathBuf>]) -> Option<Function> {
        let mut next = || leb128(&mut data);
        let files: Option<Vec<_>> = (0..next()?).map(|_| paths.get(next()?)).collect();
        let expressions: Option<Vec<_>> = (0..next()?).map(|_| Some([next()?, next()?])).collect();
        let mut regions = Vec::new();
        for file in files? {
            let mut line = 0;
            for _ in 0..next()? {
                let count = next()?;
                // Any other kind of region comes only from flags that stable Rust lacks.
                (count & 3 != 0 || count == 0).then_some(())?;
                line += next()?;
                let span = (line, next()?)..(line + next()?, next()?);
                regions.extend(file.clone().map(|file| Region {
                    count,
                    file,
                    span,
                    lines: Vec::new(),
                }));
            }
        }
        regions.sort_by_key(|it| (it.span.start, std::cmp::Reverse(it.span.end)));
        Some(Function {
            counters: std::ptr::null_mut(),
            totals: Vec::new(),
            expressions: expressions?,
            regions,
            decides: false,
        })
    }

    /// Takes up its counters, if they all lie among the program's.
    fn count_at(&mut self, counters: *mut u64) -> Option<()> {
        let operands = self.expressions.iter().flatten();
        let used = operands.chain(self.regions.iter().map(|region| &region.count));
        let size = used.filter(|it| *it & 3 == 1).map(|it| it / 4 + 1).max();
        let size = size.unwrap_or(0);
        // SAFETY: these only give two addresses.
        let all = unsafe { __llvm_profile_begin_counters()..__llvm_profile_end_counters() };
        (self.counters, self.totals) = (counters, vec![0; size]);
        (all.start <= counters && counters.wrapping_add(size) <= all.end).then_some(())
    }

    /// Clears its counters, adds them to `totals` if it `keeps` them, and says whether it ran.
    fn drain(&mut self, keeps: bool) -> bool {
        let mut ran = false;
        for (at, total) in self.totals.iter_mut().enumerate() {
            // SAFETY: `count_at` checked the bounds. The program's own code writes here just as plainly.
            let count = unsafe { self.counters.add(at).replace(0) };
            *total += if keeps { count } else { 0 };
            ran |= count > 0;
        }
        ran
    }

    fn value(&self, count: usize) -> i64 {
        match (count & 3, self.expressions.get(count / 4)) {
            (1, _) => self.totals.get(count / 4).map_or(0, |it| *it as i64),
            (2, Some([a, b])) => self.value(*a) - self.value(*b),
            (3, Some([a, b])) => self.value(*a) + self.value(*b),
            _ => 0,
        }
    }

    /// The place of its first token, and for each of its tokens the innermost region around it.
    fn owners(&self, source: &Source) -> (usize, Vec<Option<usize>>) {
        let at = |place| source.tokens.partition_point(|token| token.place < place);
        let first = at(self.regions[0].span.start);
        let last = self.regions.iter().map(|it| at(it.span.end)).max();
        let mut owners = vec![None; last.unwrap_or(0).saturating_sub(first)];
        for (index, region) in self.regions.iter().enumerate() {
            let span = at(region.span.start) - first..at(region.span.end).saturating_sub(first);
            owners.get_mut(span).unwrap_or_default().fill(Some(index));
        }
        (first, owners)
    }

    /// The arguments of a macro and the pattern of an arm have no region, so they take a neighbour's.
    fn find_lines(&mut self, source: &Source) {
        let (first, owners) = self.owners(source);
        let tokens = &source.tokens[first..first + owners.len()];
        for (at, token) in tokens.iter().enumerate().filter(|it| it.1.is_code) {
            let line = token.place.0;
            let on_its_line = tokens[at..].iter().take_while(|it| it.place.0 == line);
            let borrowed = || match token.opening.and_then(|it| it.checked_sub(first)) {
                _ if source.in_regions.contains(&line) => None,
                _ if on_its_line.clone().any(|it| it.is_arrow) => {
                    owners[at..].iter().find_map(|it| *it)
                }
                Some(opening) => owners[..=opening].iter().rev().find_map(|it| *it),
                None => owners[at..].iter().zip(on_its_line).find_map(|it| *it.0),
            };
            if let Some(owner) = owners[at].or_else(borrowed) {
                self.regions[owner].lines.extend(line..=token.last_line);
            }
        }
        self.decides = tokens.iter().any(|token| token.decides);
    }
}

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

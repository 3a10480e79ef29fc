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

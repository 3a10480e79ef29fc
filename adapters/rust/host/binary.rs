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

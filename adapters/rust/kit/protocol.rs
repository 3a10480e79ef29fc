// ---- The protocol

#[derive(Deserialize)]
pub struct Request<'a> {
    schema_version: u64,
    operation: String,
    function: Option<String>,
    seed: Option<u64>,
    case: Option<u64>,
    from: Option<u64>,
    count: Option<u64>,
    implementations: Option<Vec<String>>,
    #[serde(borrow, default, deserialize_with = "present")]
    input: Option<&'a RawValue>,
}

/// Tells an input of `null` from no input.
fn present<'a, D: serde::Deserializer<'a>>(reader: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(reader).map(Some)
}

fn answer(functions: &[&dyn Served], harness: Option<&Path>, line: &[u8]) -> Option<Vec<u8>> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let request = serde_json::from_slice::<Request>(line)
        .ok()
        .filter(|it| it.schema_version == 1)?;
    if request.operation == "coverage" && wants_coverage() {
        return Some(to_json(&coverage::report()));
    }
    if request.operation != "describe" {
        let name = request.function.as_deref()?;
        let function = functions.iter().find(|it| it.name() == name)?;
        return match request.operation.as_str() {
            "words" => Some(to_json(&sources(harness))),
            _ => function.answer(&request),
        };
    }
    let mut capabilities = vec!["stream", "isolate", "sweep", "words"];
    capabilities.extend(wants_coverage().then_some("coverage"));
    let functions = functions
        .iter()
        .map(|it| json!({"name": it.name(), "implementations": it.ids()}));
    Some(to_json(&json!({
        "schema_version": 1,
        "adapter": {"language": "rust", "version": 3},
        "functions": Vec::from_iter(functions),
        "capabilities": capabilities,
    })))
}

/// Takes standard output for the protocol, and sends all later prints to standard error.
#[cfg(unix)]
fn take_stdout() -> std::io::Result<std::fs::File> {
    use std::os::fd::AsFd;
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let protocol = std::io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: both descriptors stay open for the life of the process.
    unsafe { dup2(2, 1) };
    Ok(protocol.into())
}

#[cfg(windows)]
fn take_stdout() -> std::io::Result<std::fs::File> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }
    const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;
    let protocol = std::io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: standard error stays open for the life of the process.
    unsafe { SetStdHandle(STD_OUTPUT_HANDLE, std::io::stderr().as_raw_handle()) };
    Ok(protocol.into())
}

/// Answers Polyform's requests until end of input.
#[track_caller]
pub fn serve(functions: &[&dyn Served]) {
    let harness = real_path(Path::new(&short_path(
        std::panic::Location::caller().file(),
    )));
    coverage::start(harness.clone());
    watch_panics();
    let answer_all = || -> std::io::Result<()> {
        let mut responses = BufWriter::with_capacity(1 << 16, take_stdout()?);
        let mut requests = BufReader::with_capacity(1 << 16, std::io::stdin());
        let mut line = Vec::new();
        while requests.read_until(b'\n', &mut line)? > 0 {
            if !line.iter().all(u8::is_ascii_whitespace) {
                let not_valid = || r#"{"valid":false,"input":null,"outcomes":[]}"#.into();
                let response =
                    answer(functions, harness.as_deref(), &line).unwrap_or_else(not_valid);
                if let Some(panic) = last_panic().take().filter(|it| it.is_on_other_thread) {
                    let place = format!("{}:{}", short_path(&panic.file), panic.line);
                    warn(&place, || {
                        format!("a thread panicked at {place}, and no result shows it")
                    });
                }
                responses.write_all(&WARNINGS.with(|it| std::mem::take(&mut it.borrow_mut().1)))?;
                responses.write_all(&response)?;
                responses.write_all(b"\n")?;
            }
            if !requests.buffer().contains(&b'\n') {
                responses.flush()?;
            }
            line.clear();
        }
        responses.flush()
    };
    answer_all().expect("the harness lost its pipes to Polyform");
}

// ---- Warnings, panics and their stacks

thread_local! {
    /// A struct that seems to have fields which its `Serialize` skips.
    static UNSEEN: Cell<Option<Name>> = const { Cell::new(None) };
    /// The topics warned of so far, and the lines still to send.
    static WARNINGS: RefCell<(Vec<String>, Vec<u8>)> = const { RefCell::new((Vec::new(), Vec::new())) };
}

fn warn(topic: &str, message: impl FnOnce() -> String) {
    WARNINGS.with(|warnings| {
        let (topics, lines) = &mut *warnings.borrow_mut();
        if !topics.iter().any(|it| it == topic) {
            topics.push(topic.into());
            lines.extend(format!("{}\n", json!({"warning": message()})).bytes());
        }
    });
}

struct Panic {
    file: String,
    line: u32,
    backtrace: Option<Backtrace>,
    is_on_other_thread: bool,
}

/// Off in a sweep, whose results have no detail.
static TAKES_BACKTRACES: AtomicBool = AtomicBool::new(false);

/// The last panic of any thread, since `join` may pass one on.
fn last_panic() -> MutexGuard<'static, Option<Panic>> {
    static LAST: Mutex<Option<Panic>> = Mutex::new(None);
    LAST.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch_panics() {
    let (report, harness) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |info| {
        if let Some(location) = info.location() {
            *last_panic() = Some(Panic {
                file: location.file().into(),
                line: location.line(),
                backtrace: TAKES_BACKTRACES
                    .load(Relaxed)
                    .then(Backtrace::force_capture),
                is_on_other_thread: std::thread::current().id() != harness,
            });
        }
        report(info);
    }));
}

/// From the working folder, for a file inside it. The compiler's paths start at the workspace.
fn short_path(file: &str) -> String {
    let manifest = Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or(""));
    let inside = || {
        let here = file.starts_with('.').then_some(Path::new("."));
        let mut folders = here.into_iter().chain(manifest.ancestors());
        let whole = folders.find_map(|folder| folder.join(file).canonicalize().ok())?;
        let working = Path::new(".").canonicalize().ok()?;
        let short = whole.strip_prefix(working).ok()?;
        Some(short.to_string_lossy().replace('\\', "/"))
    };
    inside().unwrap_or_else(|| file.into())
}

impl Panic {
    /// `at FILE:LINE`, then the frames from the innermost out. None if all are this file's.
    fn stack(&self) -> Option<String> {
        let (adapter, text) = (short_path(file!()), self.backtrace.as_ref()?.to_string());
        let is_standard = |file: &str| {
            file.starts_with("/rustc/")
                || file.contains("/rustlib/")
                || file.starts_with("library/")
        };
        let mut frames: Vec<(&str, Option<(String, &str)>)> = Vec::new();
        for line in text.lines().map(str::trim) {
            match (line.strip_prefix("at "), frames.last_mut()) {
                (Some(place), Some(frame)) => {
                    let mut parts = place.rsplitn(3, ':').skip(1);
                    frame.1 = parts
                        .next()
                        .zip(parts.next())
                        .map(|(line, file)| (short_path(file), line));
                }
                _ => frames.push((line.split_once(": ").map_or(line, |it| it.1), None)),
            }
        }
        let inner = frames
            .iter()
            .skip_while(|it| !it.0.contains("__rust_end_short_backtrace"));
        let called = inner.take_while(|it| {
            !it.0.contains("polyform::run") && !it.0.contains("__rust_begin_short")
        });
        let own = Vec::from_iter(called.filter(|(name, place)| {
            match place {
                Some((file, _)) => !is_standard(file) && *file != adapter,
                None => !["std::", "core::", "alloc::", "polyform::", "__rust"]
                    .iter()
                    .any(|it| name.contains(it)),
            }
        }));
        let file = short_path(&self.file);
        // The standard library only reports a mistake that its caller made.
        let caller = own.iter().find_map(|it| it.1.as_ref());
        let mut stack = match caller.filter(|_| is_standard(&self.file)) {
            Some((file, line)) => format!("at {file}:{line}"),
            None if file == adapter => return None,
            None => format!("at {file}:{}", self.line),
        };
        for (name, place) in own.into_iter().take(30) {
            stack += &match place {
                Some((file, line)) => format!("\n  {name} ({file}:{line})"),
                None => format!("\n  {name}"),
            };
        }
        Some(stack)
    }
}

// ---- One function of the harness: its implementations, and its cases

/// Appends `{KIND: value}`. `explains` is false in a sweep, which has no use for a `detail`.
fn write_result(
    out: &mut Vec<u8>,
    explains: bool,
    kind: Name,
    value: &impl Serialize,
    detail: impl FnOnce() -> Option<String>,
) {
    out.extend(b"{\"".iter().chain(kind.as_bytes()).chain(b"\":"));
    write(out, value, true).expect("the result has no JSON form");
    if let Some(detail) = explains.then(detail).flatten() {
        out.extend(br#","detail":"#);
        out.extend(to_json(&detail));
    }
    out.push(b'}');
}

type Call<T> = Box<dyn Fn(&T, &mut Vec<u8>, bool)>;

/// One function of the harness.
pub struct Function<T> {
    name: String,
    input: Gen<T>,
    implementations: Vec<(String, Call<T>)>,
    exact: bool,
}

/// Names a function and gives its inputs.
pub fn function<T>(name: &str, input: Gen<T>) -> Function<T> {
    Function {
        name: name.into(),
        input,
        implementations: Vec::new(),
        exact: true,
    }
}

impl<T: 'static> Function<T> {
    /// Registers an implementation that cannot fail.
    pub fn add<V: Serialize>(self, id: &str, call: impl Fn(&T) -> V + 'static) -> Self {
        self.try_add(id, move |input| Ok::<V, ()>(call(input)))
    }

    /// Registers an implementation whose `Err` is a declared error.
    pub fn try_add<V: Serialize, E: Serialize>(
        self,
        id: &str,
        call: impl Fn(&T) -> Result<V, E> + 'static,
    ) -> Self {
        self.register(id, move |input, out, explains| match call(input) {
            Ok(value) => write_result(out, explains, "ok", &value, || None),
            Err(error) => write_result(out, explains, "error", &error, || None),
        })
    }

    /// The same, where `declared` gives the error to compare. Its message is shown and never compared.
    pub fn try_add_as<V: Serialize, E: Display, D: Serialize>(
        self,
        id: &str,
        call: impl Fn(&T) -> Result<V, E> + 'static,
        declared: impl Fn(&E) -> D + 'static,
    ) -> Self {
        self.register(id, move |input, out, explains| match call(input) {
            Ok(value) => write_result(out, explains, "ok", &value, || None),
            Err(error) => write_result(out, explains, "error", &declared(&error), || {
                Some(error.to_string().chars().take(2000).collect())
            }),
        })
    }

    /// With `false`, a result with fields that `Serialize` skips draws no warning.
    pub fn exact(self, exact: bool) -> Self {
        Function { exact, ..self }
    }

    fn register(mut self, id: &str, call: impl Fn(&T, &mut Vec<u8>, bool) + 'static) -> Self {
        self.implementations.push((id.into(), Box::new(call)));
        self
    }

    fn warn_of_unseen(&self) {
        if let Some(name) = UNSEEN.with(Cell::take).filter(|_| self.exact) {
            let what = "seems to have fields that its Serialize skips, which Polyform cannot see";
            let advice = "Return its contents, or call exact(false) to allow it.";
            warn(&self.name, || {
                format!("{}: a {name} {what}. {advice}", self.name)
            });
        }
    }

    fn draw(&self, seed: u64, case: u64) -> Option<T> {
        let mut random = Random::new(&self.name, seed, case);
        let draw = AssertUnwindSafe(|| self.input.draw(&mut random));
        match coverage::aside(|| catch_unwind(draw)) {
            Err(cause) if !cause.is::<Invalid>() => resume_unwind(cause),
            drawn => drawn.ok(),
        }
    }

    /// Whether a case needs no review, or None where it is invalid.
    fn agrees(&self, seed: u64, case: u64, buffers: &mut [Vec<u8>; 2]) -> Option<bool> {
        let input = self.draw(seed, case)?;
        for (at, (_, call)) in self.implementations.iter().enumerate() {
            let out = &mut buffers[at.min(1)];
            out.clear();
            if !run(call, &input, out, false)? || (at > 0 && buffers[0] != buffers[1]) {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// Appends a result and says whether it is an ok or an error. None where the input is invalid.
#[inline(never)]
fn run<T>(call: &Call<T>, input: &T, out: &mut Vec<u8>, explains: bool) -> Option<bool> {
    let start = out.len();
    let Err(cause) = catch_unwind(AssertUnwindSafe(|| call(input, out, explains))) else {
        return Some(true);
    };
    out.truncate(start);
    let owned = cause.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(cause.downcast_ref().copied()).unwrap_or("panic");
    let panic = last_panic().take();
    match cause.downcast_ref() {
        Some(Skip(reason)) => write_result(out, explains, "skip", reason, || None),
        None => write_result(out, explains, "crash", &message, || panic?.stack()),
    }
    (!cause.is::<Invalid>()).then_some(false)
}

/// A `Function` of any input type.
pub trait Served {
    fn name(&self) -> &str;
    fn ids(&self) -> Vec<&str>;
    fn answer(&self, request: &Request) -> Option<Vec<u8>>;
}

impl<T: Serialize + 'static> Served for Function<T> {
    fn name(&self) -> &str {
        &self.name
    }

    fn ids(&self) -> Vec<&str> {
        self.implementations
            .iter()
            .map(|(id, _)| id.as_str())
            .collect()
    }

    fn answer(&self, request: &Request) -> Option<Vec<u8>> {
        let mut out = Vec::from(r#"{"valid":true,"input":"#);
        TAKES_BACKTRACES.store(request.operation != "sweep", Relaxed);
        let input = match request.operation.as_str() {
            "sweep" => {
                let (seed, from, count) = (request.seed?, request.from?, request.count?);
                let (mut review, mut invalid, mut buffers) = (vec![], 0u64, Default::default());
                for case in from..from.checked_add(count)? {
                    match self.agrees(seed, case, &mut buffers) {
                        None => invalid += 1,
                        Some(false) => review.push(case),
                        Some(true) => {}
                    }
                }
                self.warn_of_unseen();
                return Some(to_json(
                    &json!({"ran": count, "invalid": invalid, "review": review}),
                ));
            }
            "generate" => {
                let input = self.draw(request.seed?, request.case?)?;
                out.extend(to_json(&input));
                input
            }
            "evaluate" => {
                let text = request.input?.get().as_bytes();
                out.extend(text);
                // A filter that cannot even judge the input has not accepted it.
                let read = AssertUnwindSafe(|| self.input.read(&parse(text)?));
                coverage::aside(|| catch_unwind(read)).ok()??
            }
            _ => return None,
        };
        out.extend(br#","outcomes":["#);
        for (id, call) in &self.implementations {
            if !matches!(&request.implementations, Some(only) if !only.contains(id)) {
                out.extend(br#"{"implementation":"#);
                out.extend(to_json(id));
                out.extend(br#","result":"#);
                run(call, &input, &mut out, true)?;
                out.extend(b"},");
            }
        }
        self.warn_of_unseen();
        out.truncate(out.len() - usize::from(out.ends_with(b",")));
        out.extend(b"]}");
        Some(out)
    }
}

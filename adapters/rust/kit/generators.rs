// ---- Generators

type Draw<T> = Rc<dyn Fn(&mut Random) -> T>;
type Read<T> = Rc<dyn Fn(&Value) -> Option<T>>;

/// Makes values, and knows which JSON belongs to its domain.
pub struct Gen<T>(Draw<T>, Read<T>);

impl<T> Clone for Gen<T> {
    fn clone(&self) -> Self {
        Gen(self.0.clone(), self.1.clone())
    }
}

impl<T: 'static> Gen<T> {
    pub fn new(
        draw: impl Fn(&mut Random) -> T + 'static,
        read: impl Fn(&Value) -> Option<T> + 'static,
    ) -> Self {
        Gen(Rc::new(draw), Rc::new(read))
    }

    pub fn draw(&self, random: &mut Random) -> T {
        self.0(random)
    }

    pub fn read(&self, json: &Value) -> Option<T> {
        self.1(json)
    }

    /// The same domain, with values from your own `draw`. One outside the domain is invalid.
    pub fn using(self, draw: impl Fn(&mut Random) -> T + 'static) -> Self
    where
        T: Serialize,
    {
        let read = self.1.clone();
        let checked = move |random: &mut Random| {
            let json = parse(&to_json(&draw(random)));
            json.and_then(|json| read(&json))
                .unwrap_or_else(|| invalid())
        };
        Gen(Rc::new(checked), self.1)
    }

    /// Narrows the domain to the values that `accepts`.
    pub fn filter(self, accepts: impl Fn(&T) -> bool + Clone + 'static) -> Self {
        let (inner, keeps) = (self.clone(), accepts.clone());
        Gen::new(
            move |random| {
                (0..100)
                    .map(|_| inner.draw(random))
                    .find(&keeps)
                    .unwrap_or_else(|| invalid())
            },
            move |json| self.read(json).filter(&accepts),
        )
    }
}

/// Your own `draw`, with all that deserializes to `T` as the domain.
pub fn custom<T: DeserializeOwned + 'static>(draw: impl Fn(&mut Random) -> T + 'static) -> Gen<T> {
    Gen::new(draw, |json| T::deserialize(json).ok())
}

pub fn boolean() -> Gen<bool> {
    custom(|random| random.chance(0.5))
}

pub fn int<T: Integer>(range: RangeInclusive<T>) -> Gen<T> {
    let wide = range.start().widen()..=range.end().widen();
    assert!(!wide.is_empty(), "int: the range {wide:?} is empty");
    let read = move |json: &Value| {
        let exact = json
            .as_i64()
            .map(i128::from)
            .or(json.as_u64().map(i128::from));
        let whole = json
            .as_f64()
            .filter(|x| x.fract() == 0.0 && x.abs() < 2f64.powi(53));
        let value = exact.or(whole.map(|x| x as i128))?;
        wide.contains(&value).then(|| T::narrow(value))
    };
    Gen::new(move |random| random.int(range.clone()), read)
}

/// Floats in a range, and NaN too when both of its ends are infinite.
pub fn float(range: RangeInclusive<f64>) -> Gen<f64> {
    assert!(!range.is_empty(), "float: the range {range:?} is empty");
    let (min, max) = range.into_inner();
    let unbounded = min == f64::NEG_INFINITY && max == f64::INFINITY;
    let holds = move |value: &f64| unbounded || (min..=max).contains(value);
    let (low, high) = (min.max(f64::MIN), max.min(f64::MAX));
    let edges = [
        0.0,
        0.1,
        0.5,
        1.0,
        1.5,
        2.5,
        1e-7,
        1e21,
        2f64.powi(53),
        5e-324,
    ];
    let draw = move |random: &mut Random| {
        let (roll, share) = (random.below(8), random.fraction());
        let value = match roll {
            0 => random.pick(&[min, max, low, high, f64::NAN]),
            1 => random.pick(&edges) * random.pick(&[1.0, -1.0]),
            2..=4 => f64::from(random.int(-100000..=100000)) / random.pick(&[1.0, 1e1, 1e2, 1e4]),
            _ => f64::from_bits(random.bits()),
        };
        match holds(&value) && (roll < 7 || unbounded) {
            true if value.is_nan() => f64::NAN,
            true => value,
            false => (low * (1.0 - share) + high * share).clamp(low, high),
        }
    };
    Gen::new(draw, move |json| match json.as_str() {
        Some(name @ ("NaN" | "Infinity" | "-Infinity")) => name.parse().ok().filter(holds),
        _ => json.as_f64().filter(holds),
    })
}

const EDGE_CHARACTERS: [u32; 32] = [
    0, 9, 10, 13, 32, 34, 39, 92, 0x7f, 0x80, 0x85, 0xa0, 0xdf, 0xe9, 0x130, 0x131, 0x301, 0x3a3,
    0x660, 0x7ff, 0x800, 0x200d, 0x2028, 0x3000, 0xd7ff, 0xe000, 0xfeff, 0xfffd, 0xffff, 0x10000,
    0x1f600, 0x10ffff,
];
const EDGE_BYTES: &[u8] = b"\x00\x01\x0a\x20\x7f\x80\xa0\xbf\xc0\xc2\xe0\xed\xef\xf0\xf4\xff";

/// Unicode text with this many characters.
pub fn text(length: RangeInclusive<usize>) -> Gen<String> {
    text_of("", length)
}

/// Text with this many characters from an alphabet.
pub fn text_of(alphabet: &'static str, length: RangeInclusive<usize>) -> Gen<String> {
    let (letters, size) = (Vec::from_iter(alphabet.chars()), length.clone());
    let draw = move |random: &mut Random| {
        // Of 8 characters, this many are not printable ASCII. Half of all texts have none.
        let spice = random.below(8).saturating_sub(3);
        let characters = (0..random.size(&size)).map(|_| match random.below(16) {
            _ if !letters.is_empty() => random.pick(&letters) as u32,
            roll if roll / 2 >= spice => 32 + random.below(95) as u32,
            roll if roll % 2 == 0 => random.pick(&EDGE_CHARACTERS),
            _ => random.bits() as u32 % random.pick(&[0x800, 0x800, 0x10000, 0x110000]),
        });
        characters
            .map(|code| char::from_u32(code).unwrap_or('\u{fffd}'))
            .collect()
    };
    Gen::new(draw, move |json| {
        let text = json.as_str()?;
        let spelled = alphabet.is_empty() || text.chars().all(|c| alphabet.contains(c));
        (spelled && length.contains(&text.chars().count())).then(|| text.into())
    })
}

pub fn bytes(length: RangeInclusive<usize>) -> Gen<Vec<u8>> {
    let numbers = list(int(0..=255), length.clone());
    let draw = move |random: &mut Random| {
        let (edges, mask) = (random.bits() & 3, random.pick(&[0x7f, 0xff, 0xff, 0xff]));
        let byte = |word: u64| match word & 3 < edges {
            true => EDGE_BYTES[(word >> 60) as usize],
            false => (word >> 8) as u8 & mask,
        };
        (0..random.size(&length))
            .map(|_| byte(random.bits()))
            .collect()
    };
    Gen(Rc::new(draw), numbers.1)
}

pub fn list<T: 'static>(item: Gen<T>, length: RangeInclusive<usize>) -> Gen<Vec<T>> {
    let (inner, size) = (item.clone(), length.clone());
    Gen::new(
        move |random| {
            (0..random.size(&size))
                .map(|_| inner.draw(random))
                .collect()
        },
        move |json| {
            let items = json
                .as_array()
                .filter(|items| length.contains(&items.len()))?;
            items.iter().map(|json| item.read(json)).collect()
        },
    )
}

/// Structs that derive `Serialize`: `record!(Input { name: text(0..=9), age: int(0..=99) })`.
macro_rules! record {
    ($type:ident { $($field:ident: $generator:expr),+ $(,)? }) => {{
        let ($($field,)+) = ($($generator,)+);
        let draw = {
            $(let $field = $field.clone();)+
            move |random: &mut $crate::polyform::Random| $type { $($field: $field.draw(random)),+ }
        };
        $crate::polyform::Gen::new(draw, move |json| {
            let members = json.as_object().filter(|it| it.len() == [$(stringify!($field)),+].len())?;
            Some($type {
                $($field: $field.read(members.get(stringify!($field).trim_start_matches("r#"))?)?),+
            })
        })
    }};
}
pub(crate) use record;

pub fn choice<T: Clone + Serialize + 'static>(values: &[T]) -> Gen<T> {
    let forms = Vec::from_iter(values.iter().map(|it| (parse(&to_json(it)), it.clone())));
    let values = values.to_vec();
    Gen::new(
        move |random| random.pick(&values),
        move |json| {
            let (_, value) = forms.iter().find(|(form, _)| form.as_ref() == Some(json))?;
            Some(value.clone())
        },
    )
}

pub fn one_of<T: 'static>(options: &[Gen<T>]) -> Gen<T> {
    let (drawn, options) = (options.to_vec(), options.to_vec());
    Gen::new(
        move |random| drawn[random.below(drawn.len())].draw(random),
        move |json| options.iter().find_map(|option| option.read(json)),
    )
}

pub fn nullable<T: 'static>(item: Gen<T>) -> Gen<Option<T>> {
    let inner = item.clone();
    Gen::new(
        move |random| random.chance(0.75).then(|| inner.draw(random)),
        move |json| match json {
            Value::Null => Some(None),
            _ => item.read(json).map(Some),
        },
    )
}

/// A leaf, or branches nested at most `depth` deep.
pub fn recursive<T: 'static>(
    leaf: Gen<T>,
    branch: impl Fn(Gen<T>) -> Gen<T>,
    depth: u32,
) -> Gen<T> {
    (0..depth).fold(leaf.clone(), |inner, _| {
        one_of(&[leaf.clone(), branch(inner)])
    })
}

/// Any JSON value.
pub fn any_json() -> Gen<Value> {
    fn draw(random: &mut Random, depth: u32) -> Value {
        let size = 0..random.size(&(0..=4));
        match random.below(if depth == 0 { 4 } else { 8 }) {
            0 => random.pick(&[Value::Null, true.into(), false.into()]),
            1 => random.int(i64::MIN..=i64::MAX).into(),
            2 => float(f64::MIN..=f64::MAX).draw(random).into(),
            3 => text(0..=16).draw(random).into(),
            4 | 5 => size.map(|_| draw(random, depth - 1)).collect(),
            _ => size
                .map(|_| (text(0..=4).draw(random), draw(random, depth - 1)))
                .collect(),
        }
    }
    Gen::new(|random| draw(random, 4), |json| Some(json.clone()))
}

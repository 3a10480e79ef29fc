//! Polyform's adapter for Rust: the harness protocol and a generator kit.
//! Your part goes in main.rs. Polyform's docs/adapters.md is the manual.
#![allow(dead_code, unused_imports, unused_macros)]

use serde::de::DeserializeOwned;
use serde::{ser, Deserialize, Serialize};
use serde_json::{json, value::RawValue, Error, Value};
use std::future::Future;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::ops::RangeInclusive;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Wake};

// ---- What an implementation can say, besides returning a value

struct Skip(String);
struct Invalid;

/// Ends an implementation that does not support the input.
pub fn skip(reason: &str) -> ! {
    resume_unwind(Box::new(Skip(reason.into())))
}

/// Ends an implementation or a generator whose input is outside the function's domain.
pub fn invalid() -> ! {
    resume_unwind(Box::new(Invalid))
}

/// Awaits an async implementation. One that needs a runtime takes that runtime's `block_on`.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    struct Unpark(std::thread::Thread);
    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }
    let waker = Arc::new(Unpark(std::thread::current())).into();
    let mut future = std::pin::pin!(future);
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => std::thread::park(),
        }
    }
}

// ---- Randomness

/// Random numbers decided by a function's name, the seed and the case number alone.
pub struct Random(u64);

impl Random {
    pub fn new(name: &str, seed: u64, case: u64) -> Self {
        let parts = name.bytes().map(u64::from).chain([seed, case]);
        Random(parts.fold(0, |state, part| Random(state ^ part).bits()))
    }

    /// 64 random bits, from the SplitMix64 algorithm.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
        z ^ (z >> 31)
    }

    /// Uniform from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        ((self.bits() as u128 * count as u128) >> 64) as usize
    }

    /// Uniform from 0 to just under 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// An integer of up to 64 bits, leaning toward the bounds, zero and powers of two.
    pub fn int<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (min, max) = (range.start().widen(), range.end().widen());
        let sign = if min < 0 { self.pick(&[1, -1]) } else { 1 };
        let width = 128 - max.max(-min).leading_zeros() as usize;
        let edge = match if max - min > 16 { self.below(8) } else { 7 } {
            0 => self.pick(&[min, min + 1, max - 1, max]),
            1 => sign * self.below(17) as i128,
            2 | 3 => (sign << self.below(width + 1)) + self.pick(&[-1, 0, 1]),
            _ => max + 1,
        };
        T::narrow(match (min..=max).contains(&edge) {
            true => edge,
            false => min + ((self.bits() as u128 * (max - min + 1) as u128) >> 64) as i128,
        })
    }

    /// A size: mostly short, and now and then a bound.
    pub fn size(&mut self, range: &RangeInclusive<usize>) -> usize {
        let (min, max) = (*range.start(), *range.end());
        match self.below(64) {
            0 => max,
            1..=2 => min,
            3..=9 => min + self.below(max - min + 1),
            _ => min + self.below((max - min).min(32) + 1),
        }
    }
}

pub trait Integer: Copy + 'static {
    fn widen(self) -> i128;
    fn narrow(value: i128) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            fn widen(self) -> i128 { self as i128 }
            fn narrow(value: i128) -> Self { value as Self }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

// ---- The generator kit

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
            Some(
                forms
                    .iter()
                    .find(|it| it.0.as_ref() == Some(json))?
                    .1
                    .clone(),
            )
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

// ---- JSON

fn parse(text: &[u8]) -> Option<Value> {
    let mut reader = serde_json::Deserializer::from_slice(text);
    reader.disable_recursion_limit();
    Value::deserialize(&mut reader).ok()
}

fn to_json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    let mut out = Vec::new();
    value
        .serialize(Writer(&mut out, ""))
        .expect("the value has no JSON form");
    out
}

/// Writes what serde_json would, except for non-finite floats, which that turns into `null`.
/// The second field is the text that closes the array or object being written.
struct Writer<'a>(&'a mut Vec<u8>, &'static str);

type Written = Result<(), Error>;
type Name = &'static str;

impl Writer<'_> {
    fn open(self, variant: Option<Name>, opening: &str, closing: Name) -> Result<Self, Error> {
        if let Some(variant) = variant {
            self.0.push(b'{');
            serde_json::to_writer(&mut *self.0, variant)?;
            self.0.push(b':');
        }
        self.0.extend(opening.bytes());
        Ok(Writer(self.0, closing))
    }

    fn put(&mut self, value: &(impl Serialize + ?Sized), separator: u8) -> Written {
        value.serialize(Writer(self.0, ""))?;
        self.0.push(separator);
        Ok(())
    }

    fn close(self) -> Written {
        if self.0.last() == Some(&b',') {
            self.0.pop();
        }
        self.0.extend(self.1.bytes());
        Ok(())
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written { serde_json::to_writer(self.0, &value) }
    )*};
}

macro_rules! floats {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written {
            match value {
                _ if value.is_finite() => serde_json::to_writer(self.0, &value),
                _ if value.is_nan() => self.serialize_str("NaN"),
                _ => self.serialize_str(if value > 0.0 { "Infinity" } else { "-Infinity" }),
            }
        }
    )*};
}

macro_rules! compounds {
    ($($trait:ident::$method:ident($($key:ident)?)),*) => {$(
        impl ser::$trait for Writer<'_> {
            type Ok = ();
            type Error = Error;
            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Written {
                $(self.put($key, b':')?;)?
                self.put(value, b',')
            }
            fn end(self) -> Written { self.close() }
        }
    )*};
}
compounds! {
    SerializeSeq::serialize_element(), SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(), SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(key), SerializeStructVariant::serialize_field(key)
}

impl ser::SerializeMap for Writer<'_> {
    type Ok = ();
    type Error = Error;
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        match to_json(key) {
            text if text.starts_with(b"\"") => self.put(key, b':'),
            text => self.put(&String::from_utf8_lossy(&text), b':'),
        }
    }
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.put(value, b',')
    }
    fn end(self) -> Written {
        self.close()
    }
}

#[rustfmt::skip]
impl ser::Serializer for Writer<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    scalars! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128,
        serialize_bool: bool, serialize_char: char, serialize_str: &str, serialize_bytes: &[u8]
    }
    floats! { serialize_f32: f32, serialize_f64: f64 }
    fn serialize_unit(self) -> Written { serde_json::to_writer(self.0, &()) }
    fn serialize_none(self) -> Written { self.serialize_unit() }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written { value.serialize(self) }
    fn serialize_unit_struct(self, _: Name) -> Written { self.serialize_unit() }
    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written { self.serialize_str(variant) }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written { value.serialize(self) }
    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: Name, _: u32, variant: Name, value: &T) -> Written {
        self.open(Some(variant), "", "")?.put(value, b'}')
    }
    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple(self, _: usize) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Error> { self.open(None, "[", "]") }
    fn serialize_tuple_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        self.open(Some(variant), "[", "]}")
    }
    fn serialize_map(self, _: Option<usize>) -> Result<Self, Error> { self.open(None, "{", "}") }
    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Error> { self.open(None, "{", "}") }
    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        self.open(Some(variant), "{", "}}")
    }
}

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

fn write_result(out: &mut Vec<u8>, kind: Name, value: &impl Serialize) {
    let written = ser::Serializer::serialize_newtype_variant(Writer(out, ""), "", 0, kind, value);
    written.expect("the result has no JSON form");
}

type Call<T> = Box<dyn Fn(&T, &mut Vec<u8>)>;

/// One function of the harness.
pub struct Function<T> {
    name: String,
    input: Gen<T>,
    implementations: Vec<(String, Call<T>)>,
}

/// Names a function and gives its inputs.
pub fn function<T>(name: &str, input: Gen<T>) -> Function<T> {
    Function {
        name: name.into(),
        input,
        implementations: Vec::new(),
    }
}

impl<T: 'static> Function<T> {
    /// Registers an implementation that cannot fail.
    pub fn add<V: Serialize>(self, id: &str, call: impl Fn(&T) -> V + 'static) -> Self {
        self.try_add(id, move |input| Ok::<V, ()>(call(input)))
    }

    /// Registers an implementation whose `Err` is a declared error.
    pub fn try_add<V: Serialize, E: Serialize>(
        mut self,
        id: &str,
        call: impl Fn(&T) -> Result<V, E> + 'static,
    ) -> Self {
        let write = move |input: &T, out: &mut Vec<u8>| match call(input) {
            Ok(value) => write_result(out, "ok", &value),
            Err(error) => write_result(out, "error", &error),
        };
        self.implementations.push((id.into(), Box::new(write)));
        self
    }

    fn draw(&self, seed: u64, case: u64) -> Option<T> {
        let mut random = Random::new(&self.name, seed, case);
        match catch_unwind(AssertUnwindSafe(|| self.input.draw(&mut random))) {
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
            if !run(call, &input, out)? || (at > 0 && buffers[0] != buffers[1]) {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// Appends a result and says whether it is an ok or an error. None where the input is invalid.
fn run<T>(call: &Call<T>, input: &T, out: &mut Vec<u8>) -> Option<bool> {
    let start = out.len();
    let Err(cause) = catch_unwind(AssertUnwindSafe(|| call(input, out))) else {
        return Some(true);
    };
    out.truncate(start);
    let owned = cause.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(cause.downcast_ref().copied()).unwrap_or("panic");
    match cause.downcast_ref() {
        Some(Skip(reason)) => write_result(out, "skip", reason),
        None => write_result(out, "crash", &message),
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
                catch_unwind(AssertUnwindSafe(|| self.input.read(&parse(text)?))).ok()??
            }
            _ => return None,
        };
        out.extend(br#","outcomes":["#);
        for (id, call) in &self.implementations {
            if !matches!(&request.implementations, Some(only) if !only.contains(id)) {
                out.extend(br#"{"implementation":"#);
                out.extend(to_json(id));
                out.extend(br#","result":"#);
                run(call, &input, &mut out)?;
                out.extend(b"},");
            }
        }
        Writer(&mut out, "]}").close().ok()?;
        Some(out)
    }
}

fn answer(functions: &[&dyn Served], line: &[u8]) -> Option<Vec<u8>> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let request = serde_json::from_slice::<Request>(line)
        .ok()
        .filter(|it| it.schema_version == 1)?;
    if request.operation != "describe" {
        let name = request.function.as_deref()?;
        return functions
            .iter()
            .find(|it| it.name() == name)?
            .answer(&request);
    }
    let functions = functions
        .iter()
        .map(|it| json!({"name": it.name(), "implementations": it.ids()}));
    Some(to_json(&json!({
        "schema_version": 1,
        "functions": Vec::from_iter(functions),
        "capabilities": ["stream", "isolate", "sweep"],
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
pub fn serve(functions: &[&dyn Served]) {
    let answer_all = || -> std::io::Result<()> {
        let mut responses = BufWriter::with_capacity(1 << 16, take_stdout()?);
        let mut requests = BufReader::with_capacity(1 << 16, std::io::stdin());
        let mut line = Vec::new();
        while requests.read_until(b'\n', &mut line)? > 0 {
            if !line.iter().all(u8::is_ascii_whitespace) {
                let not_valid = || r#"{"valid":false,"input":null,"outcomes":[]}"#.into();
                responses.write_all(&answer(functions, &line).unwrap_or_else(not_valid))?;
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

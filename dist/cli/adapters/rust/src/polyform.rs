//! Polyform's adapter for Rust: the harness protocol and a generator kit.
//! Your part goes in main.rs. Polyform's docs/adapters.md is the manual.
#![allow(dead_code, unused_imports, unused_macros)]
#![allow(unknown_lints, unexpected_cfgs)]

use serde::de::DeserializeOwned;
use serde::{ser, Deserialize, Serialize};
use serde_json::{json, value::RawValue, Error, Value};
use std::any::type_name;
use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::future::Future;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::mem::{align_of_val, size_of_val};
use std::ops::RangeInclusive;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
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

// ---- JSON

fn parse(text: &[u8]) -> Option<Value> {
    let mut reader = serde_json::Deserializer::from_slice(text);
    reader.disable_recursion_limit();
    Value::deserialize(&mut reader).ok()
}

/// The form of inputs, which `Deserialize` reads back.
fn to_json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    let mut out = Vec::new();
    write(&mut out, value, false).expect("the value has no JSON form");
    out
}

fn write<T: Serialize + ?Sized>(out: &mut Vec<u8>, value: &T, canonical: bool) -> Written {
    value.serialize(Writer {
        out,
        canonical,
        closing: "",
        rust_type: type_name::<T>(),
        unwritten: size_of_val(value),
        alignment: align_of_val(value),
    })
}

/// Writes what serde_json would, except for non-finite floats, which that turns into `null`.
struct Writer<'a> {
    out: &'a mut Vec<u8>,
    /// Whether values get the same text exactly when they are equal, as results must.
    canonical: bool,
    /// The text that closes the array or object being written.
    closing: Name,
    rust_type: Name,
    /// The bytes of a struct that no field written so far accounts for.
    unwritten: usize,
    alignment: usize,
}

type Written = Result<(), Error>;
type Name = &'static str;

/// A type's name without its generic arguments.
fn head(rust_type: Name) -> Name {
    rust_type.split('<').next().unwrap_or(rust_type)
}

/// The order of JSON values that every adapter uses.
fn order(a: &Value, b: &Value) -> Ordering {
    let members = |object: &serde_json::Map<String, Value>| {
        let mut pairs = Vec::from_iter(object.iter().map(|(key, item)| json!([key, item])));
        pairs.sort_by(order);
        Value::Array(pairs)
    };
    let rank = |value: &Value| match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Number(_) => 2,
        Value::String(_) => 3,
        Value::Array(_) => 4,
        Value::Object(_) => 5,
    };
    match (a, b) {
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Number(a), Value::Number(b)) => {
            let parts = |it: &serde_json::Number| (it.as_f64(), it.as_u64(), it.as_i64());
            parts(a).partial_cmp(&parts(b)).unwrap_or(Ordering::Equal)
        }
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::Array(a), Value::Array(b)) => {
            let difference = a
                .iter()
                .zip(b)
                .map(|(a, b)| order(a, b))
                .find(|it| it.is_ne());
            difference.unwrap_or(a.len().cmp(&b.len()))
        }
        (Value::Object(a), Value::Object(b)) => order(&members(a), &members(b)),
        _ => rank(a).cmp(&rank(b)),
    }
}

impl Writer<'_> {
    fn open(mut self, variant: Option<Name>, opening: &str, closing: Name) -> Result<Self, Error> {
        if let Some(variant) = variant {
            self.out.push(b'{');
            serde_json::to_writer(&mut *self.out, variant)?;
            self.out.push(b':');
        }
        self.out.extend(opening.bytes());
        // Only a struct's size says anything about its fields, so `serialize_struct` alone keeps it.
        (self.closing, self.unwritten) = (closing, 0);
        Ok(self)
    }

    fn put(&mut self, value: &(impl Serialize + ?Sized), separator: u8) -> Written {
        write(self.out, value, self.canonical)?;
        self.out.push(separator);
        self.unwritten = self.unwritten.saturating_sub(size_of_val(value));
        Ok(())
    }

    fn close(self) -> Written {
        // Serde says nothing of a skipped field, but the field still takes more room than padding.
        if self.canonical && self.unwritten >= self.alignment {
            let name = head(self.rust_type);
            if !["&", "core::", "alloc::", "std::"]
                .iter()
                .any(|it| name.starts_with(it))
            {
                UNSEEN.with(|it| it.set(Some(name)));
            }
        }
        if self.out.last() == Some(&b',') {
            self.out.pop();
        }
        self.out.extend(self.closing.bytes());
        Ok(())
    }

    /// Writes the items, which have been written from these offsets on, in the common order.
    fn sort(&mut self, starts: &[usize]) {
        let mut items = Vec::from_iter(starts.iter().rev().map(|&start| {
            let text = self.out.split_off(start);
            // Of a map's entry, this reads the key.
            let mut reader = serde_json::Deserializer::from_slice(&text);
            (Value::deserialize(&mut reader).unwrap_or_default(), text)
        }));
        items.sort_by(|a, b| order(&a.0, &b.0).then(a.1.cmp(&b.1)));
        self.out.extend(items.into_iter().flat_map(|it| it.1));
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written { serde_json::to_writer(self.out, &value) }
    )*};
}

macro_rules! floats {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Written {
            match value {
                _ if value.is_finite() => serde_json::to_writer(self.out, &value),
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
                $(
                    serde_json::to_writer(&mut *self.out, $key)?;
                    self.out.push(b':');
                )?
                self.put(value, b',')
            }
            $(fn skip_field(&mut self, $key: Name) -> Written {
                let _ = $key;
                self.unwritten = 0;
                Ok(())
            })?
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
        let mut text = Vec::new();
        write(&mut text, key, self.canonical)?;
        match text.starts_with(b"\"") {
            true => self.put(key, b':'),
            false => self.put(&String::from_utf8_lossy(&text), b':'),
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
        serialize_bool: bool, serialize_char: char, serialize_bytes: &[u8]
    }
    floats! { serialize_f32: f32, serialize_f64: f64 }
    fn serialize_str(self, text: &str) -> Written {
        let is_path = self.rust_type.ends_with("::path::PathBuf") || self.rust_type.ends_with("::path::Path");
        match self.canonical && is_path {
            true => serde_json::to_writer(self.out, &PathBuf::from_iter(Path::new(text).components())),
            false => serde_json::to_writer(self.out, text),
        }
    }
    fn serialize_unit(self) -> Written { serde_json::to_writer(self.out, &()) }
    fn serialize_none(self) -> Written { self.serialize_unit() }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        let start = self.out.len();
        write(self.out, value, self.canonical)?;
        // Otherwise Some(None) and Some(()) would agree with None. A JSON value's null stays null.
        let written = &self.out[start..];
        let is_nothing = written == b"null" || written.starts_with(br#"{"Some":"#);
        if self.canonical && is_nothing && !type_name::<T>().ends_with("::Value") {
            self.out.splice(start..start, *br#"{"Some":"#);
            self.out.push(b'}');
        }
        Ok(())
    }
    fn collect_seq<I: IntoIterator>(self, items: I) -> Written where I::Item: Serialize {
        let name = type_name::<I>();
        let is_listed = name.starts_with("&[") || name.starts_with("&alloc::vec");
        let is_unordered = || head(name).ends_with("Set") || head(name).ends_with("::BinaryHeap");
        let is_set = self.canonical && !is_listed && is_unordered();
        let (mut array, mut starts) = (self.open(None, "[", "]")?, Vec::new());
        for item in items {
            starts.extend(is_set.then_some(array.out.len()));
            array.put(&item, b',')?;
        }
        if is_set { array.sort(&starts) }
        array.close()
    }
    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(self, entries: I) -> Written {
        // A HashMap's order changes from one value to the next. Other maps keep theirs.
        let is_hashed = self.canonical && head(type_name::<I>()).ends_with("HashMap");
        let (mut object, mut starts) = (self.open(None, "{", "}")?, Vec::new());
        for (key, value) in entries {
            starts.extend(is_hashed.then_some(object.out.len()));
            ser::SerializeMap::serialize_entry(&mut object, &key, &value)?;
        }
        if is_hashed { object.sort(&starts) }
        object.close()
    }
    fn serialize_unit_struct(self, _: Name) -> Written { self.serialize_unit() }
    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Written { self.serialize_str(variant) }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Written {
        write(self.out, value, self.canonical)
    }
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
    fn serialize_struct(self, name: Name, _: usize) -> Result<Self, Error> {
        // A wrapper or an enum may write itself as a smaller struct.
        let own = if self.rust_type.ends_with('>') { head(self.rust_type) } else { self.rust_type };
        let unwritten = if own.ends_with(name) { self.unwritten } else { 0 };
        Ok(Writer { unwritten, ..self.open(None, "{", "}")? })
    }
    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        self.open(Some(variant), "{", "}}")
    }
}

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

// ---- Coverage

/// Polyform names its own file for this, in the build that it makes for coverage.
#[cfg(polyform_coverage)]
mod coverage {
    include!(env!("POLYFORM_COVERAGE_SOURCE"));
}

#[cfg(not(polyform_coverage))]
mod coverage {
    pub fn start(_harness: Option<std::path::PathBuf>) {}

    pub fn aside<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn report() -> serde_json::Value {
        let fix =
            "Start it with `cargo run`, and move any rustflags of a [target] table to RUSTFLAGS";
        serde_json::json!({"unavailable": format!("the harness was built without counters. {fix}")})
    }
}

fn wants_coverage() -> bool {
    std::env::var_os("POLYFORM_COVERAGE").is_some_and(|it| it == "1")
}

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

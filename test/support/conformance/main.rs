//! The functions that test/adapters/adapters.test.ts asks of every adapter.

mod polyform;

use polyform::*;
use serde::Serialize;
use serde_json::{json, Value};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

#[derive(Clone, Serialize)]
struct Shape {
    count: u8,
    text: String,
    data: Vec<u8>,
    ratio: f64,
    big: i64,
    tags: Vec<&'static str>,
    maybe: Option<bool>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Int(u8),
    Bool(bool),
    Float(f64),
}

fn twice<T: Clone + Serialize + 'static>(name: &str, input: Gen<T>) -> Function<T> {
    function(name, input).add("a", T::clone).add("b", T::clone)
}

fn behave(n: u8, second: bool) -> Result<Answer, &'static str> {
    if n == 5 {
        println!("noise");
    }
    Ok(match n {
        1 => return Err("declared"),
        2 => panic!("boom"),
        3 if second => skip("unsupported"),
        4 => invalid(),
        6 if second => Answer::Bool(true),
        6 => Answer::Int(1),
        7 => block_on(async { Answer::Int(n) }),
        8 => Answer::Float(if second { f64::NAN } else { f64::INFINITY }),
        9 => return Err("in other words"),
        _ => Answer::Int(n),
    })
}

fn declared(message: &&str) -> Value {
    match *message {
        "declared" => json!("Declared"),
        _ => json!({"kind": "Custom"}),
    }
}

fn late(&n: &u8) -> u8 {
    if n == 1 || n == 2 {
        drop(std::thread::spawn(|| panic!("late")).join());
    }
    n
}

#[derive(Clone, Serialize)]
struct Account {
    currency: u32,
    #[serde(skip)]
    _cents: u32,
}

#[derive(Clone, Serialize)]
enum Colour {
    Red,
    White,
}

#[derive(Clone, Serialize)]
struct Spelled {
    #[serde(rename = "2")]
    b: f64,
    #[serde(rename = "1")]
    a: f64,
}

fn values<A: Clone + Serialize + 'static, B: Clone + Serialize + 'static>(
    name: &str,
    a: A,
    b: B,
) -> Function<bool> {
    function(name, boolean())
        .add("a", move |_| a.clone())
        .add("b", move |_| b.clone())
}

fn main() {
    let account = |_cents| Account {
        currency: 1,
        _cents,
    };
    let squares = || HashMap::<u8, u8>::from_iter((0..9).map(|n| (n, n * n)));
    let shape = record!(Shape {
        count: int(0..=100),
        text: text(0..=8),
        data: bytes(0..=8),
        ratio: float(f64::NEG_INFINITY..=f64::INFINITY),
        big: int(i64::MIN..=i64::MAX),
        tags: list(choice(&["x", "y"]), 0..=3),
        maybe: nullable(boolean()),
    });
    let even = int(0..=100usize).filter(|n| n % 2 == 0);
    serve(&[
        &twice("echo", any_json()),
        &twice("shape", shape),
        &function("behave", int(0..=9))
            .try_add_as("a", |&n| behave(n, false), declared)
            .try_add("b", |&n| behave(n, true).map_err(|it| declared(&it))),
        &function("mutate", list(bytes(1..=2), 1..=2))
            .add("a", |rows| rows[0][0])
            .add("b", |rows| rows[0][0]),
        &twice("even", even.using(|random| random.below(120))),
        &function("peer", any_json().using(|_| invalid())).add("a", Value::clone),
        &function("chosen", choice(&[BTreeSet::from([2, 1])]))
            .add("a", |set| set.len() + 1)
            .add("b", |set| set.len() + 1),
        &function("late", int(0..=9))
            .add("a", u8::clone)
            .add("b", late),
        &values(
            "equal sets",
            HashSet::from([10, 2]),
            BTreeSet::from([2, 10]),
        ),
        &values(
            "equal sets of lists",
            HashSet::from([(1, "b"), (1, "a")]),
            HashSet::from([(1, "a"), (1, "b")]),
        ),
        &values("other sets", HashSet::from([1]), BTreeSet::from([2])),
        &values(
            "equal maps",
            HashMap::from([("b", 2), ("a", 1)]),
            json!({"a": 1, "b": 2}),
        ),
        &values("equal maps by number", squares(), squares()),
        &values(
            "other instants",
            UNIX_EPOCH,
            UNIX_EPOCH + Duration::from_micros(1),
        ),
        &values(
            "other durations",
            Duration::from_millis(1500),
            Duration::from_secs(1),
        ),
        &values("equal paths", PathBuf::from("a//b/"), PathBuf::from("a/b")),
        &values("other enum members", Colour::Red, Colour::White),
        &values("state out of sight", account(1), account(2)),
        &values("two kinds of nothing", Some(None::<u8>), None::<Option<u8>>),
        &values(
            "spelling and order",
            Spelled { b: 1.0, a: -0.0 },
            json!({"1": 0, "2": 1}),
        ),
    ]);
}

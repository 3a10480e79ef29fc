//! The functions that test/adapters/adapters.test.ts asks of every adapter.

mod polyform;

use polyform::*;
use serde::Serialize;
use serde_json::{json, Value};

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

fn behave(n: u8, second: bool) -> Result<Answer, Value> {
    if n == 5 {
        println!("noise");
    }
    Ok(match n {
        1 => return Err(json!("Declared")),
        2 => panic!("boom"),
        3 if second => skip("unsupported"),
        4 => invalid(),
        6 if second => Answer::Bool(true),
        6 => Answer::Int(1),
        7 => block_on(async { Answer::Int(n) }),
        8 => Answer::Float(if second { f64::NAN } else { f64::INFINITY }),
        9 => return Err(json!({"kind": "Custom"})),
        _ => Answer::Int(n),
    })
}

fn main() {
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
            .try_add("a", |&n| behave(n, false))
            .try_add("b", |&n| behave(n, true)),
        &function("mutate", list(bytes(1..=2), 1..=2))
            .add("a", |rows| rows[0][0])
            .add("b", |rows| rows[0][0]),
        &twice("even", even.using(|random| random.below(120))),
        &function("peer", any_json().using(|_| invalid())).add("a", Value::clone),
    ]);
}

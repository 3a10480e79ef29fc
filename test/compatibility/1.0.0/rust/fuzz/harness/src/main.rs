mod polyform;

use polyform::*;
use serde::Serialize;
use serde_json::{json, Value};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Serialize)]
struct Forms {
    bytes: Vec<u8>,
    floats: [f64; 4],
    big: u128,
    nothing: Option<u8>,
    #[serde(rename = "table")]
    map: BTreeMap<u8, char>,
    set: BTreeSet<u8>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Forms(Forms),
    Int(i32),
}

#[derive(Clone, Serialize)]
struct Kit {
    flag: bool,
    ratio: f64,
    texts: Vec<String>,
    tag: &'static str,
    data: Option<Vec<u8>>,
    tree: Value,
    own: usize,
    whole: u8,
}

fn behave(n: i32, second: bool) -> Result<Answer, Value> {
    Ok(match n {
        0 => Answer::Forms(Forms {
            bytes: vec![0, 255],
            floats: [0.1, 1.0, f64::NAN, f64::NEG_INFINITY],
            big: (1 << 64) + 1,
            nothing: None,
            map: BTreeMap::from([(1, 'k')]),
            set: BTreeSet::from([10, 2, 1]),
        }),
        1 => return Err(json!("Declared")),
        2 => return Err(json!({"kind": "Custom"})),
        3 if second => skip("unsupported"),
        4 => invalid(),
        5 if second => panic!("boom"),
        7 if second => Answer::Int(-n),
        _ => block_on(async { Answer::Int(n) }),
    })
}

fn own(random: &mut Random) -> usize {
    let probability = random.fraction();
    if random.chance(probability) {
        let both = [int(0..=9).draw(random), random.below(9)];
        return random.pick(&both);
    }
    random.int(0..=4) + random.size(&(0..=4))
}

fn main() {
    let kit = record!(Kit {
        flag: boolean(),
        ratio: float(0.0..=1.0),
        texts: list(one_of(&[text(0..=4), text_of("ab", 1..=4)]), 0..=3),
        tag: choice(&["x", "y"]),
        data: nullable(bytes(0..=4)),
        tree: recursive(any_json(), |inner| inner, 2),
        own: int(0..=9usize).filter(|&n| n != 3).using(own),
        whole: custom(|random| random.bits() as u8),
    });
    serve(&[
        &function("behave", int(0..=9))
            .try_add("a", |&n| behave(n, false))
            .try_add("b", |&n| behave(n, true)),
        &function("kit", kit)
            .add("a", Kit::clone)
            .add("b", Kit::clone),
    ]);
}

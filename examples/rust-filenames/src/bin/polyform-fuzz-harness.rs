//! A one-shot harness with no adapter: it reads one request, writes one response, and exits.

use filenames::{lossy, strict, DecodeError, UTF8_FLAG};
use serde_json::{json, Value};
use std::io::{stdin, Read};

type Decoder = fn(&[u8], u16) -> Result<String, DecodeError>;

const IMPLEMENTATIONS: [(&str, Decoder); 2] = [("decode.strict", strict), ("decode.lossy", lossy)];

/// SplitMix64.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.next() % bound
    }
}

/// Mostly printable ASCII, with other characters and raw bytes among it.
fn generate(seed: u64, case: u64) -> Value {
    let mut random = Random(Random(seed).next() ^ Random(!case).next());
    let mut bytes = Vec::new();
    for _ in 0..random.below(13) {
        match random.below(10) {
            0 => bytes.push(random.next() as u8),
            1 | 2 => {
                let bound = [0x800, 0x1_0000, 0x11_0000][random.below(3) as usize];
                let character = char::from_u32(random.below(bound) as u32).unwrap_or('?');
                bytes.extend(character.to_string().bytes());
            }
            _ => bytes.push(b' ' + random.below(95) as u8),
        }
    }
    let encoding = [0, UTF8_FLAG][random.below(2) as usize];
    json!({"bytes": bytes, "flags": encoding | random.below(16) as u16})
}

/// `None` for an input of any other shape than `{"bytes":[u8...],"flags":u16}`.
fn evaluate(input: &Value) -> Option<Value> {
    let fields = input.as_object().filter(|fields| fields.len() == 2)?;
    let bytes: Vec<u8> = serde_json::from_value(fields.get("bytes")?.clone()).ok()?;
    let flags = u16::try_from(fields.get("flags")?.as_u64()?).ok()?;
    let outcomes = IMPLEMENTATIONS.map(|(id, decode)| {
        let result = match decode(&bytes, flags) {
            Ok(name) => json!({"ok": name}),
            Err(error) => json!({"error": format!("{error:?}")}),
        };
        json!({"implementation": id, "result": result})
    });
    Some(json!({"valid": true, "input": input, "outcomes": outcomes}))
}

fn answer(text: &str) -> Option<Value> {
    let request: Value = serde_json::from_str(text).ok()?;
    if request["schema_version"] != 1 || request["function"] != "decode_filename" {
        return None;
    }
    match request["operation"].as_str()? {
        "generate" => {
            let (seed, case) = (request["seed"].as_u64()?, request["case"].as_u64()?);
            evaluate(&generate(seed, case))
        }
        "evaluate" => evaluate(&request["input"]),
        _ => None,
    }
}

fn main() -> std::io::Result<()> {
    let mut request = String::new();
    stdin().read_to_string(&mut request)?;
    let invalid = json!({"valid": false, "input": null, "outcomes": []});
    println!("{}", answer(&request).unwrap_or(invalid));
    Ok(())
}

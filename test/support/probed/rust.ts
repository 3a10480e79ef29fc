import { ROOT, read } from "../project.js";

const manifest = read(ROOT, "adapters/rust/Cargo.toml");

/** A project for the probes. See `expectedLines` in test/adapters/probes.test.ts for the marks. */
export const rust = {
  "Cargo.toml": '[package]\nname = "rules"\nversion = "0.0.0"\nedition = "2021"\n',
  "fuzz/harness/Cargo.toml": `${manifest}rules = { path = "../.." }\n`,
  "fuzz/harness/src/main.rs": `mod polyform;
mod strategies;

use polyform::{function, serve, text};

fn inline(text: &str) -> usize { // +
    if text == "inline word" { // +
        return 1; // -
    }
    text.len() // +
}

fn main() {
    rules::table();
    let input = text(0..=20).using(|_| strategies::draw()).filter(|it| rules::is_allowed(it));
    serve(&[
        &function("f", input)
            .add("wrapped", |text| rules::judge(text))
            .add("inline", |text| inline(text)),
        &function("library", text(0..=20)).add("a", |text| serde_json::from_str::<u8>(text).ok()),
    ]);
}
`,
  "fuzz/harness/src/strategies.rs": `pub fn draw() -> String {
    rules::example("a")
}
`,
  "src/lib.rs": `//! "A docstring."
mod late;
pub mod unused;

pub const MONTH: &str = r"^Jan(?:uary)?-\\d{2,31}[x-z]$";
const LIMIT: usize = 1 << 20;

pub fn table() -> Vec<u32> { // +
    vec![ // +
        1900, // +
    ]
}

pub fn is_allowed<'a>(text: &'a str) -> bool { // -
    !text.starts_with('"') // -
}

pub fn example(text: &str) -> String { // -
    text.into() // -
}

pub fn never_named<T>(value: T) -> T { // -
    value // -
}

#[doc = "Another docstring."]
pub fn judge(text: &str) -> &'static str { // +
    // A comment.
    if text == "magic" { // +
        return late::answer( // -
            text, // -
        );
    }
    match text.len() { // +
        LIMIT => { // -
            panic!("a message") // -
        }
        0..=8 => "short", // +
        _ => "long", // -
    }
}

#[cfg(test)]
mod tests {
    const WORD: &str = "generator word";
}
`,
  "src/unused.rs": `pub fn never_called() -> u8 { // -
    1 // -
}
`,
  "src/late.rs": `pub fn answer(_text: &str) -> &'static str { // -
    "late word" // -
}
`,
};

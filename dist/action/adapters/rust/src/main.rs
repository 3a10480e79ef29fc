//! Your part of the harness: for each function, its inputs and its implementations.

mod polyform;

use polyform::{function, serve, text};

// A sample to replace. Import your own implementations instead.
fn by_split(text: &str) -> usize {
    text.split(' ').filter(|word| !word.is_empty()).count()
}

fn by_scan(text: &str) -> usize {
    let before = std::iter::once(' ').chain(text.chars());
    let pairs = before.zip(text.chars());
    pairs.filter(|&(a, b)| a == ' ' && b != ' ').count()
}

fn main() {
    serve(&[
        // Use .try_add for an implementation that returns a Result. A panic is a crash.
        &function("count_words", text(0..=40))
            .add("split", |text| by_split(text))
            .add("scan", |text| by_scan(text)),
    ]);
}

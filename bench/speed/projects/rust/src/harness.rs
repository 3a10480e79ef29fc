mod polyform;

use polyform::{bytes, function, int, list, record, serve, text_of};
use speed::*;

fn main() {
    let printable: &str = String::from_iter(' '..='~').leak();
    let customer = record!(Customer {
        id: int(0..=1_000_000u32),
        name: text_of(printable, 4..=12),
    });
    let item = record!(Item {
        sku: text_of(printable, 4..=12),
        quantity: int(1..=100u64),
        cents: int(0..=100_000u64),
    });
    let order = record!(Order {
        customer: customer,
        items: list(item, 2..=6),
    });
    serve(&[
        &function("bytes", bytes(8..=24))
            .add("a", |input| hex_by_digit(input))
            .add("b", |input| hex_by_table(input)),
        &function("text", text_of(printable, 8..=24))
            .add("a", |input| words_by_split(input))
            .add("b", |input| words_by_whitespace(input)),
        &function("records", order)
            .add("a", total_by_sum)
            .add("b", total_by_loop),
    ]);
}

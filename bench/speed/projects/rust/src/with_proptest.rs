//! with_proptest KIND CASES

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::string::string_regex;
use proptest::test_runner::{RngSeed, TestRunner};
use speed::*;
use std::cell::Cell;

// A bare pattern would be compiled again for every case.
fn text(min: usize, max: usize) -> impl Strategy<Value = String> {
    string_regex(&format!("[ -~]{{{min},{max}}}")).unwrap()
}

fn order() -> impl Strategy<Value = Order> {
    let customer = (0..=1_000_000u32, text(4, 12)).prop_map(|(id, name)| Customer { id, name });
    let item = (text(4, 12), 1..=100u64, 0..=100_000u64).prop_map(|(sku, quantity, cents)| Item {
        sku,
        quantity,
        cents,
    });
    (customer, vec(item, 2..=6)).prop_map(|(customer, items)| Order { customer, items })
}

fn order_size(order: &Order) -> usize {
    let items = order.items.iter().map(|item| item.sku.len() + 2);
    items.sum::<usize>() + order.customer.name.len() + 1
}

fn check<T>(
    count: u32,
    strategy: impl Strategy<Value = T>,
    size_of: impl Fn(&T) -> usize,
    agree: impl Fn(&T) -> bool,
) where
    T: std::fmt::Debug,
{
    let (cases, size) = (Cell::new(0), Cell::new(0));
    let mut runner = TestRunner::new(ProptestConfig {
        cases: count,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    });
    let property = |input| {
        cases.set(cases.get() + 1);
        size.set(size.get() + size_of(&input));
        prop_assert!(agree(&input));
        Ok(())
    };
    runner.run(&strategy, property).unwrap();
    println!(r#"{{"cases":{},"size":{}}}"#, cases.get(), size.get());
}

fn main() {
    let args = Vec::from_iter(std::env::args());
    let count = args[2].parse().unwrap();
    match args[1].as_str() {
        "bytes" => check(count, vec(any::<u8>(), 8..=24), Vec::len, |input| {
            hex_by_digit(input) == hex_by_table(input)
        }),
        "text" => check(count, text(8, 24), String::len, |input| {
            words_by_split(input) == words_by_whitespace(input)
        }),
        "records" => check(count, order(), order_size, |input| {
            total_by_sum(input) == total_by_loop(input)
        }),
        kind => panic!("no kind is named {kind}"),
    }
}

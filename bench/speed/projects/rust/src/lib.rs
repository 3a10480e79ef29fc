//! Pairs that always agree, and are cheap, so that the tool around them decides the time.

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Customer {
    pub id: u32,
    pub name: String,
}

#[derive(Debug, Serialize)]
pub struct Item {
    pub sku: String,
    pub quantity: u64,
    pub cents: u64,
}

#[derive(Debug, Serialize)]
pub struct Order {
    pub customer: Customer,
    pub items: Vec<Item>,
}

pub fn hex_by_digit(bytes: &[u8]) -> String {
    let nibbles = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles
        .filter_map(|it| char::from_digit(it.into(), 16))
        .collect()
}

pub fn hex_by_table(bytes: &[u8]) -> String {
    let mut hex = String::with_capacity(2 * bytes.len());
    for byte in bytes {
        for nibble in [byte >> 4, byte & 15] {
            hex.push(b"0123456789abcdef"[usize::from(nibble)].into());
        }
    }
    hex
}

pub fn words_by_split(text: &str) -> usize {
    text.split(' ').filter(|word| !word.is_empty()).count()
}

pub fn words_by_whitespace(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

pub fn total_by_sum(order: &Order) -> u64 {
    let prices = order.items.iter().map(|item| item.quantity * item.cents);
    prices.sum::<u64>() + order.customer.name.len() as u64
}

pub fn total_by_loop(order: &Order) -> u64 {
    let mut total = order.customer.name.len() as u64;
    for item in &order.items {
        total += item.quantity * item.cents;
    }
    total
}

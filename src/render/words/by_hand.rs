//! A stack worked by hand, and pop orders.

use super::{count, number};

/// A taller stack is shown by its top.
const MOST_SHOWN: usize = 100;

pub fn contents<'a, T>(items: &'a [T], name: impl Fn(&'a T) -> &'a str) -> String {
    let shown = &items[items.len().saturating_sub(MOST_SHOWN)..];
    let lead = if shown.len() < items.len() { "… " } else { "" };
    format!("[{lead}{}]", shown.iter().map(name).collect::<Vec<_>>().join(" "))
}

pub fn overflow(name: &str, capacity: u64) -> String {
    format!("overflow: {name} is full (capacity {capacity})")
}

pub fn underflow(name: &str) -> String {
    format!("underflow: {name} is empty")
}

pub fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

pub fn state(name: &str, length: usize, capacity: Option<u64>) -> String {
    let capacity =
        capacity.map_or("no fixed capacity".to_owned(), |most| format!("capacity {most}"));
    format!(
        "stack {name}: {}, top = {}, {capacity}",
        count(length as u64, "element"),
        length as i64 - 1
    )
}

pub fn possible(capacity: usize) -> String {
    format!("That order is possible, with capacity {capacity} or more.")
}

pub fn impossible(wanted: &str, on_top: &str) -> String {
    format!(
        "That order is not possible: {wanted} must come out next, but {on_top} is on top of it."
    )
}

pub fn order_count(items: usize, orders: Option<u128>) -> String {
    let orders = match orders {
        Some(1) => "1 order".to_owned(),
        Some(orders) => format!("{} orders", number(orders)),
        None => "more than 10^36 orders".to_owned(),
    };
    format!("{} can be popped in {orders} (a Catalan number).", count(items as u64, "item"))
}

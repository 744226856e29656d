//! A stack worked by hand, and `sequence`.

use serde_json::json;

use crate::support::eval;

#[test]
fn overflow_and_underflow_are_named_and_the_script_goes_on() {
    let table = eval("stack s 1; push s a b as csv; pop s 99999999999 as csv; top s as csv").ok();
    let rows: Vec<&str> = table.lines().filter(|line| !line.starts_with("op,")).collect();
    assert_eq!(
        rows,
        [
            "push,a,[a],",
            "push,b,[a],overflow: s is full (capacity 1)",
            "pop,a,[],",
            "pop,,[],underflow: s is empty",
            "top,,[],underflow: s is empty"
        ]
    );
}

#[test]
fn a_pop_order_is_possible_with_its_least_capacity_or_not_at_all() {
    let answer = |orders: &str| eval(&format!("sequence {orders} as json")).last_json();
    assert_eq!(
        answer("a b c d e f g -> b d c f e a g"),
        json!({"type": "sequence", "version": 1, "possible": true, "capacity": 3})
    );
    assert_eq!(answer("abc->bca"), answer("a, b, c → b, c, a"));
    assert_eq!(answer("1 2 3 -> 3 1 2")["possible"], false);
    assert!(eval("sequence 123 -> 312 as csv").ok().ends_with("4,pop,3,[1 2]\n,blocked,1,[1 2]\n"));
    assert_eq!(answer("10 20 -> 20 10")["capacity"], 2);
}

#[test]
fn pop_orders_are_counted_and_listed_for_up_to_eight_items() {
    let counted = |items: &str| eval(&format!("sequence {items} as json")).last_json();
    assert_eq!(counted("ab")["orders"], json!([["a", "b"], ["b", "a"]]));
    assert_eq!(counted("abcdefgh")["orders"].as_array().unwrap().len(), 1430);
    assert_eq!(
        (&counted("abcdefghi")["count"], &counted("abcdefghi")["orders"]),
        (&json!(4862), &json!(null))
    );
}

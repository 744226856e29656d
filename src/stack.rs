//! The bounded stack that a student works by hand, and the orders in which a stack can be popped.

#[derive(Clone, Debug)]
pub struct Stack<T> {
    items: Vec<T>,
    capacity: Option<u64>,
}

/// A push on a full stack.
#[derive(Debug, PartialEq, Eq)]
pub struct Overflow;

/// A pop of an empty stack.
#[derive(Debug, PartialEq, Eq)]
pub struct Underflow;

impl<T> Stack<T> {
    /// The capacity is only a number to compare with, so a huge one allocates nothing.
    pub fn new(capacity: Option<u64>) -> Self {
        Self { items: Vec::new(), capacity }
    }

    pub fn push(&mut self, item: T) -> Result<(), Overflow> {
        if self.is_full() {
            return Err(Overflow);
        }
        self.items.push(item);
        Ok(())
    }

    pub fn pop(&mut self) -> Result<T, Underflow> {
        self.items.pop().ok_or(Underflow)
    }

    pub fn top(&self) -> Result<&T, Underflow> {
        self.items.last().ok_or(Underflow)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.capacity == Some(self.items.len() as u64)
    }

    pub fn capacity(&self) -> Option<u64> {
        self.capacity
    }

    /// Bottom first.
    pub fn items(&self) -> &[T] {
        &self.items
    }
}

/// An operation on the item that is pushed at this position of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemOperation {
    Push(usize),
    Pop(usize),
}

/// How far a stack gets in popping the items 0, 1, 2, … in a wanted order.
#[derive(Debug, PartialEq, Eq)]
pub struct Attempt {
    pub operations: Vec<ItemOperation>,
    pub peak: usize,
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub wanted: usize,
    pub on_top: usize,
}

/// There is never a choice: push until the wanted item is in, and then it must be on top.
pub fn attempt_pop_order(order: &[usize]) -> Attempt {
    let mut attempt = Attempt { operations: Vec::new(), peak: 0, obstacle: None };
    let mut stack = Vec::new();
    let mut next = 0;
    for &wanted in order {
        while next <= wanted {
            stack.push(next);
            attempt.operations.push(ItemOperation::Push(next));
            next += 1;
        }
        attempt.peak = attempt.peak.max(stack.len());
        if let Some(on_top) = stack.pop().filter(|&top| top != wanted) {
            attempt.obstacle = Some(Obstacle { wanted, on_top });
            break;
        }
        attempt.operations.push(ItemOperation::Pop(wanted));
    }
    attempt
}

/// Every order in which `count` items can be popped, sorted.
pub fn pop_orders(count: usize) -> Vec<Vec<usize>> {
    // Item 0 is popped after the items that came and went above it, and before all the rest.
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut orders = Vec::new();
    for above in 0..count {
        for before in pop_orders(above) {
            for after in pop_orders(count - 1 - above) {
                let before = before.iter().map(|item| item + 1);
                let after = after.iter().map(|item| item + 1 + above);
                orders.push(before.chain([0]).chain(after).collect());
            }
        }
    }
    orders.sort();
    orders
}

/// The number of pop orders, which is a Catalan number. `None` when it is too large to hold.
pub fn count_pop_orders(count: usize) -> Option<u128> {
    (0..count as u128).try_fold(1u128, |orders, n| Some(orders.checked_mul(4 * n + 2)? / (n + 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overflow_and_underflow_change_nothing() {
        let mut stack = Stack::new(Some(1));
        assert_eq!(stack.pop(), Err(Underflow));
        assert_eq!(stack.push('a'), Ok(()));
        assert_eq!(stack.push('b'), Err(Overflow));
        assert_eq!(stack.items(), ['a']);
    }

    #[test]
    fn a_possible_order_has_its_least_capacity() {
        let attempt = attempt_pop_order(&[1, 3, 2, 5, 4, 0, 6]);
        assert_eq!((attempt.obstacle, attempt.peak), (None, 3));
    }

    #[test]
    fn an_impossible_order_names_the_item_in_the_way() {
        assert_eq!(attempt_pop_order(&[2, 0, 1]).obstacle, Some(Obstacle { wanted: 0, on_top: 1 }));
    }

    #[test]
    fn the_orders_listed_are_possible_and_as_many_as_counted() {
        for (count, catalan) in [1, 1, 2, 5, 14, 42, 132, 429, 1430].into_iter().enumerate() {
            let mut orders = pop_orders(count);
            orders.dedup();
            assert_eq!(orders.len(), catalan);
            assert_eq!(count_pop_orders(count), Some(catalan as u128));
            assert!(orders.iter().all(|order| attempt_pop_order(order).obstacle.is_none()));
        }
        assert_eq!(count_pop_orders(100), None);
    }
}

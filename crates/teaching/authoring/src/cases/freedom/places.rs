//! Where in a result two right answers differ.

use grading::free;
use harness::value::Value;
use std::collections::BTreeMap;

/// The deepest that lists are looked into for another order.
const MAX_DEPTH: usize = 3;

/// If so many pairs of lists differ and are as long as each other, that is no chance.
const TELLING_PAIRS: usize = 20;

/// Each place by the indexes of the parts that lead to it, with how many pairs differ there.
#[derive(Clone, Default)]
pub struct Places(BTreeMap<Vec<usize>, (Difference, usize)>);

/// The slightest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    /// Of lists, down to so many deep.
    Order(usize),
    /// But not their number.
    Items,
    Whole,
}

impl Places {
    pub fn add_differences(&mut self, one: &Value, other: &Value) {
        self.add_below(Vec::new(), one, other);
    }

    fn add_below(&mut self, place: Vec<usize>, one: &Value, other: &Value) {
        let has_parts = matches!(one, Value::Tuple(_) | Value::Named(..) | Value::Struct(..));
        if one == other {
        } else if has_parts
            && one.name() == other.name()
            && one.parts().len() == other.parts().len()
        {
            for (index, (one, other)) in one.parts().into_iter().zip(other.parts()).enumerate() {
                self.add_below([&place[..], &[index]].concat(), one, other);
            }
        } else {
            let difference = match reordering(one, other) {
                Some(depth) => Difference::Order(depth),
                None if free::are_as_long(one, other) => Difference::Items,
                None => Difference::Whole,
            };
            let (known, pairs) = self.0.entry(place).or_insert((difference, 0));
            (*known, *pairs) = (difference.max(*known), *pairs + 1);
        }
    }

    /// Marks as free each of them that the value has. With `keeps_length`, a length that no right
    /// answer has changed is still required.
    pub fn mark(&self, value: &mut Value, keeps_length: bool) {
        for (place, (difference, pairs)) in &self.0 {
            let part = place.iter().try_fold(&mut *value, |value, &index| {
                let is_open = !free::is_marked(value);
                value.parts_mut().into_iter().nth(index).filter(|_| is_open)
            });
            let Some(part) = part else { continue };
            *part = match (part.clone(), difference) {
                (list @ Value::List(_), Difference::Order(depth)) => free::any_order(list, *depth),
                (own, Difference::Items) if keeps_length => free::any_of_length(own),
                (list @ Value::List(_), Difference::Items) if *pairs >= TELLING_PAIRS => {
                    free::any_of_length(list)
                }
                (own, _) => free::any(own),
            };
        }
    }
}

/// If the values differ only in the order of their lists, how many lists deep.
pub fn reordering(one: &Value, other: &Value) -> Option<usize> {
    (1..=MAX_DEPTH).find(|&depth| free::in_order(one, depth) == free::in_order(other, depth))
}

/// Marks the order of the outermost lists as free.
pub fn mark_order(value: &mut Value, depth: usize) {
    match value {
        Value::List(items) if items.len() > 1 || (depth > 1 && !items.is_empty()) => {
            *value = free::any_order(value.clone(), depth);
        }
        Value::List(_) | Value::Set(_) => {}
        _ => value
            .parts_mut()
            .into_iter()
            .for_each(|part| mark_order(part, depth)),
    }
}

//! Where in a result two right answers differ.

use grading::free;
use harness::value::Value;
use std::collections::BTreeMap;

/// The deepest that lists are looked into for another order.
const MAX_DEPTH: usize = 3;

/// Each place by the indexes of the parts that lead to it. Where only the order of a list differs,
/// how many lists deep.
#[derive(Clone, Default)]
pub struct Places(BTreeMap<Vec<usize>, Option<usize>>);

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
            let depth = reordering(one, other);
            let known = self.0.entry(place).or_insert(depth);
            *known = known.zip(depth).map(|(known, depth)| known.max(depth));
        }
    }

    /// Marks as free each of them that the value has.
    pub fn mark(&self, value: &mut Value) {
        for (place, depth) in &self.0 {
            let part = place.iter().try_fold(&mut *value, |value, &index| {
                let is_open = !free::is_marked(value);
                value.parts_mut().into_iter().nth(index).filter(|_| is_open)
            });
            match (part, depth) {
                (Some(list @ Value::List(_)), Some(depth)) => {
                    *list = free::any_order(list.clone(), *depth)
                }
                (Some(part), _) => *part = free::any(part.clone()),
                (None, _) => {}
            }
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

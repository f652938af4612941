//! How large the input of a call is.

use harness::cases::Step;
use harness::value::{Value, series};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// Of its items, characters, calls or levels.
    pub count: usize,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    Items,
    Characters,
    Calls,
    Levels,
    /// A table, such as a map, with this many rows.
    Rows(usize),
}

impl Size {
    /// That of the call's largest argument, or the length of a run.
    pub fn of(call: &str) -> Size {
        let steps = Step::all_of(call).unwrap_or_default();
        let count = steps.iter().map(|step| step.calls().len()).sum();
        let arguments = steps.iter().flat_map(|step| &step.arguments);
        let sizes = arguments.flat_map(Value::descendants).map(Size::of_value);
        let unit = Unit::Calls;
        sizes.fold(Size { count, unit }, Size::max)
    }

    pub fn has_unit_of(self, other: Size) -> bool {
        std::mem::discriminant(&self.unit) == std::mem::discriminant(&other.unit)
    }

    fn of_value(value: &Value) -> Size {
        let width = |row: &Value| match row {
            Value::Text(text) => Some(text.chars().count()),
            Value::List(items) => Some(items.len()),
            _ => None,
        };
        let (count, unit) = match value {
            Value::Text(text) => (text.chars().count(), Unit::Characters),
            Value::List(rows) => match rows.first().and_then(width) {
                Some(first @ 1..) if rows.iter().all(|row| width(row) == Some(first)) => {
                    (rows.len() * first, Unit::Rows(rows.len()))
                }
                _ => (rows.len(), Unit::Items),
            },
            Value::Named(name, parts) if name == series::NESTED => {
                (parts.first().and_then(Value::to).unwrap_or(0), Unit::Levels)
            }
            Value::Set(items) => (items.len(), Unit::Items),
            Value::Map(entries) => (entries.len(), Unit::Items),
            _ => (0, Unit::Items),
        };
        Size { count, unit }
    }
}

/// The largest length that a checkpoint builds, as in `0..1000`, `[0; 1000]` or `repeat(1000)`.
pub fn length_in(checkpoint: &str) -> Option<usize> {
    let lengths = ["..", "..=", "; ", "repeat(", "take("]
        .into_iter()
        .flat_map(|opening| {
            checkpoint.split(opening).skip(1).filter_map(|rest| {
                let digits = rest
                    .split(|letter: char| !letter.is_ascii_digit() && letter != '_')
                    .next()?;
                digits.replace('_', "").parse().ok()
            })
        });
    lengths.max()
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.count;
        match self.unit {
            Unit::Items => write!(f, "{count} items"),
            Unit::Characters => write!(f, "{count} characters"),
            Unit::Levels => write!(f, "{count} levels"),
            Unit::Calls => write!(f, "{count} calls"),
            Unit::Rows(1) => write!(f, "1 row of {count}"),
            Unit::Rows(rows) => write!(f, "{rows} rows of {}", count / rows),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_checkpoint_is_as_long_as_its_longest_loop_or_repeat() {
        assert_eq!(length_in("for i in 0..1_000 { f(&[i; 20]); }"), Some(1000));
        assert_eq!(length_in("f(&\".\".repeat(300))"), Some(300));
        assert_eq!(length_in("f(5000)"), None);
    }

    #[test]
    fn the_largest_part_of_a_call_gives_its_size() {
        for (call, size) in [
            ("f([1, 2, 3], \"ab\")", "3 items"),
            ("f(__repeated(\"ab\", 600))", "1200 characters"),
            ("f(Grid::from_rows(&[\"...\", \"..#\"]))", "2 rows of 3"),
            ("S::new().__times(50, push(1)).pop()", "52 calls"),
        ] {
            assert_eq!(Size::of(call).to_string(), size);
        }
    }
}

//! An item that shows whether equal ones keep their order.

use crate::value::{FromValue, Value};
use std::cmp::Ordering;

/// Two are equal if their numbers are.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Keyed(pub i32, pub char);

impl PartialEq for Keyed {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Ord for Keyed {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Keyed {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromValue for Keyed {
    fn from_value(value: &Value) -> Option<Self> {
        let parts = value.parts();
        Some(Keyed(parts.first()?.to()?, parts.get(1)?.to()?))
    }
}

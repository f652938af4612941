//! What an exercise is worth, and what an answer earns.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, iter, ops};

const HUNDREDTHS: u32 = 100;

/// Exact to a hundredth, so that sums are the same everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Points = Points(0);

    pub const fn whole(count: u32) -> Points {
        Points(count * HUNDREDTHS)
    }

    /// Rounded down, so that only the whole earns them all.
    #[must_use]
    pub fn share(self, passed: u32, total: u32) -> Points {
        Points((u64::from(self.0) * u64::from(passed) / u64::from(total.max(1))) as u32)
    }

    /// "1 point", or "2.5 points".
    pub fn in_words(self) -> String {
        format!(
            "{self} point{}",
            if self == Points::whole(1) { "" } else { "s" }
        )
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.0) / f64::from(HUNDREDTHS)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl iter::Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

impl ops::Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points(self.0.saturating_sub(other.0))
    }
}

/// A whole number is written as one.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % HUNDREDTHS {
            0 => serializer.serialize_u32(self.0 / HUNDREDTHS),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Points, D::Error> {
        let hundredths = f64::deserialize(deserializer)? * f64::from(HUNDREDTHS);
        let is_exact = (hundredths - hundredths.round()).abs() < 1e-6;
        if !is_exact || hundredths < 0.0 {
            return Err(de::Error::custom(
                "points must be 0 or more, with at most two decimals",
            ));
        }
        Ok(Points(hundredths.round() as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hundredth_is_read_as_it_is_written() {
        for points in (0..3000).map(Points) {
            let json = serde_json::to_string(&points).unwrap();
            assert_eq!(json, points.to_string());
            assert_eq!(serde_json::from_str::<Points>(&json).unwrap(), points);
        }
        assert!(serde_json::from_str::<Points>("0.125").is_err());
        assert!(serde_json::from_str::<Points>("-1").is_err());
        assert_eq!(Points::whole(2).share(2, 3).to_string(), "1.33");
    }
}

//! How fast an answer's steps may grow with the size of its input.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub enum Growth {
    Constant,
    Logarithmic,
    Linear,
    LinearTimesLog,
    Square,
    Cube,
}

const NAMES: [(Growth, &str); 6] = [
    (Growth::Constant, "1"),
    (Growth::Logarithmic, "log n"),
    (Growth::Linear, "n"),
    (Growth::LinearTimesLog, "n log n"),
    (Growth::Square, "n^2"),
    (Growth::Cube, "n^3"),
];

impl Growth {
    /// The power of n.
    pub fn degree(self) -> u32 {
        match self {
            Growth::Constant | Growth::Logarithmic => 0,
            Growth::Linear | Growth::LinearTimesLog => 1,
            Growth::Square => 2,
            Growth::Cube => 3,
        }
    }

    /// Its value for this n.
    pub fn at(self, size: u32) -> f64 {
        let has_log = matches!(self, Growth::Logarithmic | Growth::LinearTimesLog);
        let size = f64::from(size);
        size.powf(self.degree().into()) * if has_log { size.log2() } else { 1.0 }
    }

    /// For the contract.
    pub fn sentence(self) -> String {
        format!("Your answer's steps are counted. For an input of size n, they must be O({self}).")
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let named = NAMES.iter().find(|(growth, _)| growth == self);
        f.write_str(named.map_or("", |(_, name)| name))
    }
}

impl From<Growth> for String {
    fn from(growth: Growth) -> String {
        growth.to_string()
    }
}

/// Also takes `O(N log N)`, `n*log(n)` and `n²`.
impl TryFrom<String> for Growth {
    type Error = String;

    fn try_from(written: String) -> Result<Growth, String> {
        let bare = |text: &str| {
            let text = text.to_lowercase().replace('²', "^2").replace('³', "^3");
            let text = text.replace("**", "^");
            let text = text.replace([' ', '*', '·', '(', ')'], "");
            text.trim_start_matches('o').to_string()
        };
        let found = NAMES.iter().find(|(_, name)| bare(name) == bare(&written));
        found.map(|(growth, _)| *growth).ok_or_else(|| {
            let names = NAMES.map(|(_, name)| format!("{name:?}")).join(", ");
            format!("{written:?} is no class of growth. Write one of {names}.")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_read_as_people_write_it() {
        let read = |text: &str| Growth::try_from(text.to_string());
        for (growth, name) in NAMES {
            assert_eq!(read(name), Ok(growth));
            assert_eq!(read(&format!("O({})", name.to_uppercase())), Ok(growth));
        }
        assert_eq!(read("n*log(n)"), Ok(Growth::LinearTimesLog));
        assert_eq!(read("n²"), Ok(Growth::Square));
        assert!(read("2^n").unwrap_err().contains("\"n log n\""));
    }
}

//! The runner's part in a trace: which probes rustc refused, and what one call of a session reported.

use harness::protocol::Accident;
use harness::protocol::Seen;
use std::fmt;

const OPENS: &str = "/*probe ";
const CLOSES: &str = "/*end*/";

/// `code` with marks around it, by which an error there is put down to the probe `number`.
pub fn marked_probe(number: usize, code: &str) -> String {
    format!("{OPENS}{number}*/{code}{CLOSES}")
}

pub(crate) fn has_probes(source: &str) -> bool {
    source.contains(OPENS)
}

/// The probe that holds this byte of a file.
pub(crate) fn probe_at(source: &str, offset: usize) -> Option<usize> {
    let (_, inside) = source.get(..offset)?.rsplit_once(OPENS)?;
    let (number, code) = inside.split_once("*/")?;
    number.parse().ok().filter(|_| !code.contains(CLOSES))
}

/// `code` must not begin or end inside a probe.
pub(crate) fn without_probes(code: &str) -> String {
    let mut pieces = code.split(OPENS);
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.filter_map(|piece| Some(piece.split_once(CLOSES)?.1));
    String::from_iter([first].into_iter().chain(rest))
}

/// The probes that one of rustc's errors points at.
#[derive(Clone, Debug, Default)]
pub struct Refusal {
    /// Such as `E0382`, or empty.
    pub code: String,
    /// The one at the error's own place.
    pub at: Option<usize>,
    /// The places that explain it.
    pub others: Vec<Mention>,
}

/// One such place.
#[derive(Clone, Debug)]
pub struct Mention {
    /// rustc's words beside it, such as "value moved here".
    pub label: String,
    /// The one that it is in, if any.
    pub probe: Option<usize>,
    /// From the week's folder.
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    /// Of its first byte, in the line as it is without probes.
    pub column: usize,
    pub code: String,
}

impl Refusal {
    /// The probes at the places that explain it.
    pub fn other_probes(&self) -> impl Iterator<Item = usize> {
        self.others.iter().filter_map(|mention| mention.probe)
    }
}

/// The error of a build for `Purpose::Tracing` in which a file with probes does not compile.
#[derive(Debug)]
pub struct ProbesRefused(pub Vec<Refusal>);

impl std::error::Error for ProbesRefused {}

impl fmt::Display for ProbesRefused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("this code cannot be traced: it does not compile once steps are added to it")
    }
}

/// One call of a session, and what came of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct CallMade {
    /// How many calls the session had answered before it.
    pub number: usize,
    /// Equal for equal results.
    pub result: u64,
}

impl CallMade {
    pub(crate) fn new(number: usize, outcome: &Result<Vec<u8>, Accident>) -> CallMade {
        let result = match outcome {
            Ok(bytes) => harness::digest(bytes),
            Err(accident) => harness::digest(format!("{accident:?}").as_bytes()),
        };
        CallMade { number, result }
    }
}

/// What the probes of one call reported.
#[derive(Debug)]
pub struct Traced {
    pub seen: Vec<Seen>,
    /// `None` if the call was given up when the trace was full.
    pub ending: Option<(CallMade, Option<Accident>)>,
}

impl Traced {
    /// All the steps of the call, if it came to an end.
    pub fn total(&self) -> Option<u64> {
        match self.seen.last()? {
            Seen::Total(steps) => Some(*steps),
            _ => None,
        }
    }
}

/// Which call of a session to trace.
#[derive(Clone, Copy, Debug)]
pub struct TraceOrder {
    pub number: usize,
    /// How many of its first steps are only counted.
    pub skipped: u64,
    /// For a call that is known to meet a limit, which is slow.
    pub gives_up_when_full: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_belongs_to_the_probe_around_it() {
        let source = format!("a{}b{}", marked_probe(7, "x"), marked_probe(12, "é y"));
        let at = |text| probe_at(&source, source.rfind(text).unwrap());
        assert_eq!(at("x"), Some(7));
        assert_eq!(at("y"), Some(12));
        assert_eq!(probe_at(&source, 0), None);
        assert_eq!(at("b/"), None);
        assert_eq!(without_probes(&source), "ab");
    }
}

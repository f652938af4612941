//! A mistake's fingerprint has a mark for each case.

use crate::case::Trial;
use harness::digest;
use harness::value::Value;
use runner::Accident;

pub const MARK_LENGTH: usize = 2;
pub const PASSED: &str = "..";
pub const PANICKED: &str = "!!";
/// Which limit an endless loop meets first depends on the machine.
pub const STOPPED: &str = "~~";

/// Stands for how a case went, without giving its result away. Where a checker decides, results
/// differ even among right answers, so the rule that is broken stands for the result.
pub fn mark(trial: &Trial) -> String {
    const LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    // Few enough that another spelling of the same wrong formula gives the same mark.
    const DIGITS: usize = 5;
    // Rounding to these first makes 2.4999… and 2.5000…1 go the same way.
    const EXACT_DIGITS: usize = 11;
    let text = match (&trial.outcome, &trial.broken) {
        _ if trial.passed => return PASSED.to_string(),
        (Err(Accident::Panicked { .. }), _) => return PANICKED.to_string(),
        (Err(_), _) => return STOPPED.to_string(),
        (_, Some(broken)) => broken.rule.clone(),
        (Ok(returned), None) => {
            let mut value = Value::parse(returned.compared());
            value.sort_fields();
            value.rounded(EXACT_DIGITS).rounded(DIGITS).to_string()
        }
    };
    let hash = digest(text.as_bytes());
    let letter = |bits: u64| char::from(LETTERS[(bits % LETTERS.len() as u64) as usize]);
    [letter(hash), letter(hash >> 24)].iter().collect()
}

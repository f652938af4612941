//! What a checker says of a result.

/// `Ok` if the result is right.
pub type Checked = Result<(), Broken>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broken {
    /// One sentence of the contract.
    pub rule: String,
    /// How this result breaks it.
    pub detail: String,
}

impl Broken {
    pub fn new(rule: &str, detail: impl Into<String>) -> Broken {
        Broken {
            rule: rule.to_string(),
            detail: detail.into(),
        }
    }
}

/// Breaks `rule` unless `is_kept`.
pub fn require(is_kept: bool, rule: &str) -> Checked {
    if is_kept {
        Ok(())
    } else {
        Err(Broken::new(rule, ""))
    }
}

//! A condition of a symptom's `fits`, such as `every too-low | not returns`.

use anyhow::{Result, bail};

/// The answer's whole fingerprint is the mistake's.
pub const EXACTLY: &str = "exactly";
/// The fact that a call went wrong in just the way that it does with the mistake.
pub const SAME: &str = "same";

const SCOPES: [(&str, Scope); 5] = [
    ("first", Scope::First),
    ("every", Scope::Every),
    ("several", Scope::Several),
    ("only", Scope::Only),
    ("always", Scope::Always),
];

pub enum Condition<'a> {
    Exactly,
    /// One of the facts is true of each call in the scope.
    Holds(Scope, Vec<Fact<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// The failure that is shown.
    First,
    /// Every failure.
    Every,
    /// At least three failures.
    Several,
    /// Every failure, and too few other calls for that to be chance.
    Only,
    /// Every call, right or wrong.
    Always,
}

#[derive(Clone, Copy)]
pub struct Fact<'a> {
    pub name: &'a str,
    pub is_negated: bool,
}

impl<'a> Fact<'a> {
    pub fn named(name: &'a str) -> Self {
        Fact {
            name,
            is_negated: false,
        }
    }
}

impl Condition<'_> {
    pub fn parse(text: &str) -> Result<Condition<'_>> {
        if text == EXACTLY {
            return Ok(Condition::Exactly);
        }
        let (word, facts) = text.split_once(' ').unwrap_or_default();
        let Some((_, scope)) = SCOPES.iter().find(|(name, _)| *name == word) else {
            bail!(
                "{text:?} must be {EXACTLY:?}, or one of {} and then a fact or a tag",
                SCOPES.map(|(name, _)| name).join(", ")
            );
        };
        let facts = facts
            .split(" | ")
            .map(|fact| match fact.strip_prefix("not ") {
                Some(name) => Fact {
                    name,
                    is_negated: true,
                },
                None => Fact::named(fact),
            });
        Ok(Condition::Holds(*scope, facts.collect()))
    }
}

/// Whether a mistake with these conditions must be run to learn its fingerprint.
pub fn is_run(fits: &[String]) -> bool {
    fits.iter().any(|text| match Condition::parse(text) {
        Ok(Condition::Holds(_, facts)) => facts.iter().any(|fact| fact.name == SAME),
        _ => true,
    })
}

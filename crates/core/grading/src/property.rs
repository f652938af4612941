//! What the author of a judge writes. The `judge` module does the rest.

use crate::{Diagnosis, Panel};
use fastrand::Rng;
use runner::{Accident, Call, Wire};

/// What a contract promises about one function, for any input.
pub trait Property: Sync {
    type Input: Clone;
    type Output: Wire;

    /// Edge cases, tiny ones first; then generated inputs, growing.
    fn inputs(&self, rng: &mut Rng) -> Vec<Self::Input>;

    /// One of a large pool of inputs, the smallest first, in which `teacher generate` looks for
    /// those that show the corpus's `rare` mistakes. A number may have none.
    fn numbered(&self, _number: u32) -> Option<Self::Input> {
        None
    }

    /// Made with [`Spelled`](crate::Spelled), or by hand for the week's own bridge.
    fn call(&self, input: &Self::Input) -> Call;

    /// The same call as Rust to paste: any statements, then a line with an expression. Only
    /// a call that was made by hand needs this.
    fn source(&self, input: &Self::Input) -> String {
        self.call(input).source().to_string()
    }

    /// `output` may be anything at all, and must not make this panic or loop.
    fn verify(&self, input: &Self::Input, output: &Self::Output) -> Result<(), Broken>;

    /// Called only for the failure that is reported. `output` is `None` after an accident.
    fn show(&self, input: &Self::Input, output: Option<&Self::Output>) -> Shown;

    /// Valid inputs that are strictly smaller, the boldest first.
    fn shrink(&self, input: &Self::Input) -> Vec<Self::Input>;

    /// Names the mistake behind the trials that failed. A wrong diagnosis is worse than none.
    ///
    /// The trials are those of `inputs`, then the rare ones. They end early at a fatal accident, or after a
    /// few that did too much work.
    fn diagnose(&self, trials: &[Trial<Self::Input, Self::Output>]) -> Option<Diagnosis>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broken {
    /// One sentence of the contract.
    pub rule: &'static str,
    /// How this answer breaks it.
    pub detail: String,
}

impl Broken {
    pub fn new(rule: &'static str, detail: impl Into<String>) -> Broken {
        Broken {
            rule,
            detail: detail.into(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shown {
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub picture: Vec<Panel>,
}

/// One input, and what the student's function did with it.
pub struct Trial<Input, Output> {
    pub input: Input,
    pub outcome: Result<Output, Accident>,
    pub broken: Option<Broken>,
}

impl<Input, Output> Trial<Input, Output> {
    pub fn passed(&self) -> bool {
        self.outcome.is_ok() && self.broken.is_none()
    }

    pub fn output(&self) -> Option<&Output> {
        self.outcome.as_ref().ok()
    }

    pub fn rule(&self) -> Option<&'static str> {
        self.broken.as_ref().map(|broken| broken.rule)
    }
}

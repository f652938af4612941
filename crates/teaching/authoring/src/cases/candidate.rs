//! A call to try, before it is known whether the solution takes it.

use harness::Input;
use harness::cases::Step;

#[derive(Clone, Default)]
pub struct Candidate {
    pub steps: Vec<Step>,
    /// What a generator has said of it.
    pub input: Input,
    pub scale: Scale,
}

/// Past `Small`, an input is beyond what the checkpoints show, and the solution may be too slow.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Scale {
    /// Whatever a teacher's generator has made.
    #[default]
    Given,
    Small,
    Long,
    Large,
    /// It has numbers near the end of their type.
    Wide,
}

impl Candidate {
    pub fn made(steps: Vec<Step>, scale: Scale) -> Candidate {
        Candidate {
            steps,
            scale,
            ..Candidate::default()
        }
    }

    /// For a run that has given only these results: leaves out the step on which the solution
    /// panicked or, with `is_final`, all from there on.
    pub fn repair(&mut self, results: &[&str], is_final: bool) {
        match results {
            [] => drop(self.steps.pop()),
            [made] if made.starts_with(['E', 'N']) => self.steps.truncate(1),
            _ if is_final => self.steps.truncate(results.len()),
            _ => drop(self.steps.remove(results.len())),
        }
    }
}

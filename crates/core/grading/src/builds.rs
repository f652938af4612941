//! The programs of one set of answers, each built when it is first asked for.

use crate::Grader;
use crate::exercise::Examiner;
use anyhow::Result;
use course::{Answers, Layout, Week};
use runner::{Program, Purpose};
use std::sync::{Arc, Mutex, PoisonError};

pub struct Builds<'a> {
    grader: &'a Grader,
    pub week: &'a Week,
    pub answers: &'a Answers,
    /// By the first exercise of each crate.
    programs: Vec<Mutex<Option<Arc<Program>>>>,
}

impl<'a> Builds<'a> {
    pub fn new(grader: &'a Grader, week: &'a Week, answers: &'a Answers) -> Self {
        Builds {
            grader,
            week,
            answers,
            programs: week.exercises.iter().map(|_| Mutex::default()).collect(),
        }
    }

    /// The one that holds the exercise at `index`.
    pub fn program(&self, index: usize) -> Result<Arc<Program>> {
        let first = if self.week.layout == Layout::Programs {
            index
        } else {
            0
        };
        let mut built = self.programs[first]
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = &*built {
            return Ok(program.clone());
        }
        let runner = &self.grader.runner;
        let program = runner.build_for(self.week, self.answers, first, Purpose::Grading)?;
        Ok(built.insert(Arc::new(program)).clone())
    }

    pub fn examiner(&self, index: usize) -> Result<Examiner<'a>> {
        Examiner::new(self.grader, self.week, self.answers, self.program(index)?)
    }
}

//! The programs of one set of answers, each built when it is first asked for.

use crate::exercise::{Examiner, Round};
use anyhow::Result;
use course::{Answers, Layout, Week};
use runner::{Checker, Program, Purpose, Runner};
use std::sync::{Arc, Mutex, PoisonError};

type Once<T> = Mutex<Option<Arc<T>>>;

pub struct Builds<'a> {
    runner: &'a Runner,
    pub week: &'a Week,
    pub answers: &'a Answers,
    /// By the first exercise of each crate.
    programs: Vec<Once<Program>>,
    checker: Once<Option<Checker>>,
}

impl<'a> Builds<'a> {
    pub fn new(runner: &'a Runner, week: &'a Week, answers: &'a Answers) -> Self {
        Builds {
            runner,
            week,
            answers,
            programs: week.exercises.iter().map(|_| Mutex::default()).collect(),
            checker: Mutex::default(),
        }
    }

    /// For the exercise at `index`, with the program that holds it.
    pub fn examiner(&self, index: usize) -> Result<Examiner<'a>> {
        let first = if self.week.layout == Layout::Programs {
            index
        } else {
            0
        };
        let runner = self.runner;
        let build = || runner.build_for(self.week, self.answers, first, Purpose::Grading);
        let (program, checker) = std::thread::scope(|scope| {
            let checker = scope.spawn(|| once(&self.checker, || runner.checker(self.week)));
            (once(&self.programs[first], build), checker.join())
        });
        Ok(Examiner {
            week: self.week,
            answers: self.answers,
            runner,
            program: program?,
            checker: checker.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
            round: Round::Whole,
            lints: Mutex::default(),
            cache: None,
        })
    }

    /// Takes this program for every exercise, in place of building one.
    pub fn with_program(mut self, program: Program) -> Self {
        let program = Some(Arc::new(program));
        self.programs.fill_with(|| Mutex::new(program.clone()));
        self
    }
}

fn once<T>(built: &Once<T>, build: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
    let mut built = built.lock().unwrap_or_else(PoisonError::into_inner);
    match &*built {
        Some(built) => Ok(built.clone()),
        None => Ok(built.insert(Arc::new(build()?)).clone()),
    }
}

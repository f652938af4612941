//! The programs of one set of answers, each built when it is first asked for.

use crate::cache::Cache;
use crate::exercise::{Examiner, Round, untouched_status};
use anyhow::Result;
use course::{Answers, Layout, Week};
use runner::{Checker, Program, Purpose, Reach, Runner};
use std::collections::BTreeSet;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex, PoisonError};

type Once<T> = Mutex<Option<Arc<T>>>;

pub struct Builds<'a> {
    runner: &'a Runner,
    pub week: &'a Week,
    pub answers: &'a Answers,
    build: fn(&Runner, &Week, &Answers, usize, Purpose) -> Result<Program>,
    /// By the first exercise of each crate.
    programs: Vec<Once<Program>>,
    checker: Once<Option<Checker>>,
    /// The exercises whose steps this compiler could not count.
    pub uncounted: Arc<Mutex<BTreeSet<usize>>>,
}

impl<'a> Builds<'a> {
    pub fn new(runner: &'a Runner, week: &'a Week, answers: &'a Answers) -> Self {
        Builds {
            runner,
            week,
            answers,
            build: Runner::build_for,
            programs: week.exercises.iter().map(|_| Mutex::default()).collect(),
            checker: Mutex::default(),
            uncounted: Arc::default(),
        }
    }

    /// For the exercise at `index`, with the program that holds it.
    pub fn examiner(&self, index: usize) -> Result<Examiner<'a>> {
        let first = if self.week.layout == Layout::Programs {
            index
        } else {
            0
        };
        let build = || {
            (self.build)(
                self.runner,
                self.week,
                self.answers,
                index,
                Purpose::Grading,
            )
        };
        self.examiner_of(|| once(&self.programs[first], build))
    }

    /// For a week that is one crate. Its program lacks the checks that no edit can have reached, as
    /// those are a fifth of a build.
    pub fn cached_examiner(&self, cache: &'a Cache<'a>) -> Result<Examiner<'a>> {
        let (week, answers, settled) = (self.week, self.answers, cache.settled());
        let build = || {
            Ok(Arc::new(self.runner.build_without(
                week,
                answers,
                0,
                Purpose::Grading,
                &settled,
            )?))
        };
        let (examiner, reach) = std::thread::scope(|scope| {
            let reach = scope.spawn(|| (cache.conditions(), Reach::of(week, answers)).1);
            (self.examiner_of(build), reach.join())
        });
        let (mut examiner, reach) = (
            examiner?,
            reach.unwrap_or_else(|panic| resume_unwind(panic)),
        );
        let is_known = |&index: &usize| cache.has_calls(index, &examiner.program, &reach);
        if !settled.iter().all(is_known) {
            examiner = self.examiner(0)?;
        }
        for index in
            (0..answers.files.len()).filter(|&at| untouched_status(week, answers, at).is_some())
        {
            // It makes no call, so it is settled once its checks have compiled.
            cache.calls(index, &examiner.program, &reach, || Ok(None))?;
        }
        examiner.cache = Some((cache, reach));
        Ok(examiner)
    }

    fn examiner_of(&self, build: impl FnOnce() -> Result<Arc<Program>>) -> Result<Examiner<'a>> {
        let runner = self.runner;
        let (program, checker) = std::thread::scope(|scope| {
            let checker = scope.spawn(|| once(&self.checker, || runner.checker(self.week)));
            (build(), checker.join())
        });
        Ok(Examiner {
            week: self.week,
            answers: self.answers,
            runner,
            program: program?,
            checker: checker.unwrap_or_else(|panic| resume_unwind(panic))?,
            round: Round::Whole,
            lints: Mutex::default(),
            uncounted: self.uncounted.clone(),
            cache: None,
        })
    }

    /// Where only one exercise will be asked about.
    pub fn for_one(mut self) -> Self {
        self.build = Runner::build_one;
        self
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

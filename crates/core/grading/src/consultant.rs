//! Asks a week's checker, which runs in a process of its own.

use anyhow::{Context, Result, bail};
use checker::protocol::{self, Tried};
use checker::{Broken, Explanation, Overwork, Panel, Samples, Shown, Watched};
use runner::{Accident, Call, Checker, Session, Wire};
use std::iter;
use std::sync::mpsc::Receiver;

/// A week with no checker has no answer to any question.
pub struct Consultant<'a> {
    session: Option<Session<'a>>,
    /// The calls that the checker holds, with what it said of each.
    kept: (Vec<Tried>, Vec<Option<Broken>>),
}

impl<'a> Consultant<'a> {
    pub fn new(checker: Option<&'a Checker>) -> Self {
        Consultant {
            session: checker.map(Checker::session),
            kept: Default::default(),
        }
    }

    /// The rule that each breaks, if any. `fact` then asks about these calls.
    pub fn check(&mut self, tried: Vec<Tried>) -> Result<Vec<Option<Broken>>> {
        if tried != self.kept.0 {
            self.kept = Default::default();
            self.check_more(tried)?;
        }
        Ok(self.kept.1.clone())
    }

    /// Like `check`, for calls that are still being made.
    pub fn check_as_they_come(&mut self, tried: Receiver<Tried>) -> Result<Vec<Option<Broken>>> {
        self.kept = Default::default();
        // The checker starts up during the first call.
        self.check_more(Vec::new())?;
        while let Ok(next) = tried.recv() {
            self.check_more(iter::once(next).chain(tried.try_iter()).collect())?;
        }
        Ok(self.kept.1.clone())
    }

    fn check_more(&mut self, tried: Vec<Tried>) -> Result<()> {
        let call = Call::new(protocol::CHECK).arg(&self.kept.0.len());
        let broken = match self.ask(call.arg(&tried))? {
            Some(broken) => broken,
            None if tried.iter().any(|tried| tried.expected.is_none()) => {
                bail!(
                    "the week's check.rs is missing. A student needs a fresh copy of checks/. A \
                     teacher who means to do without it runs `teacher generate`."
                )
            }
            None => vec![None; tried.len()],
        };
        self.kept.0.extend(tried);
        self.kept.1.extend(broken);
        Ok(())
    }

    /// For each of the calls at these indexes, whether the fact is true, if the checker knows it.
    pub fn fact(&mut self, name: &str, indexes: Vec<usize>) -> Result<Vec<Option<bool>>> {
        let said = self.ask(Call::new(protocol::FACT).arg(&name).arg(&indexes))?;
        Ok(said.unwrap_or_else(|| vec![None; indexes.len()]))
    }

    /// Whether the checker has an answer about this fact for any of the calls that it holds.
    pub fn knows(&mut self, name: &str) -> Result<bool> {
        for index in 0..self.kept.0.len() {
            if self.fact(name, vec![index])?[0].is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn picture(&mut self, tried: &Tried) -> Result<Option<Shown>> {
        Ok(self.ask(Call::new(protocol::PICTURE).arg(tried))?.flatten())
    }

    /// What is unusual about each call, which is given as Rust.
    pub fn captions(&mut self, calls: Vec<String>) -> Result<Vec<Option<String>>> {
        let said = self.ask(Call::new(protocol::CAPTIONS).arg(&calls))?;
        Ok(said.unwrap_or_else(|| vec![None; calls.len()]))
    }

    pub fn overwork(&mut self, overwork: &Overwork) -> Result<Option<Explanation>> {
        Ok(self
            .ask(Call::new(protocol::OVERWORK).arg(overwork))?
            .flatten())
    }

    /// Draws one step of a trace.
    pub fn step(&mut self, own: Vec<Watched>, of_callers: Vec<Watched>) -> Result<Vec<Panel>> {
        let call = Call::new(protocol::STEP).arg(&own).arg(&of_callers);
        Ok(self.ask::<Option<_>>(call)?.flatten().unwrap_or_default())
    }

    /// Arguments for a function whose parameters have these types, where the course can choose them.
    pub fn samples(&mut self, types: Vec<String>, seed: u64) -> Result<Samples> {
        let call = Call::new(protocol::SAMPLES).arg(&types).arg(&seed);
        Ok(self.ask::<Option<_>>(call)?.flatten().unwrap_or_default())
    }

    fn ask<T: Wire>(&mut self, call: Call) -> Result<Option<T>> {
        let Some(session) = &mut self.session else {
            return Ok(None);
        };
        let reply = session
            .call(&call)
            .context("cannot ask the week's checker")?;
        let why = match reply.outcome {
            Ok(answer) => return Ok(Some(answer)),
            Err(Accident::Panicked { message, .. }) => message,
            Err(Accident::TimedOut) => "it does not end".to_string(),
            Err(accident) => format!("it was stopped ({accident:?})"),
        };
        bail!("the week's check.rs has a fault: {why}. No answer is to blame, so tell the teacher.")
    }
}

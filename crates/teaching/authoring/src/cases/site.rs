//! All that recording one exercise works with.

use super::signature::Interface;
use crate::corpus::{Corpus, Entry};
use crate::variants::mutants::Builder;
use anyhow::{Result, bail};
use course::{Exercise, Week};
use grading::record::Record;
use grading::{Consultant, Recorded};
use runner::{Breakage, Checker, Program, Purpose, Runner};

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub runner: &'a Runner,
    pub week: &'a Week,
    pub corpus: &'a Corpus,
    pub checker: Option<&'a Checker>,
    /// The names of the functions whose results a checker decides.
    pub checked: &'a [String],
    /// Of the exercise in its week.
    pub index: usize,
    pub exercise: &'a Exercise,
    pub interface: &'a Interface,
    /// Whether it has no generator, reduction or checker.
    pub is_plain: bool,
    /// The solutions, built for recording.
    pub program: &'a Program,
}

impl<'a> Site<'a> {
    pub fn consultant(&self) -> Consultant<'a> {
        Consultant::new(self.checker)
    }

    pub fn cases_of<'b>(&'b self, record: &'b Record) -> Recorded<'b> {
        Recorded {
            week: self.week,
            exercise: self.exercise,
            record,
        }
    }

    pub fn builder(&self) -> Builder<'a> {
        Builder {
            runner: self.runner,
            week: self.week,
            corpus: self.corpus,
            index: self.index,
        }
    }

    /// The solutions, with the entry's edit.
    pub fn build(&self, entry: &Entry) -> Result<Program> {
        let answers = self.corpus.answers(entry)?;
        let program =
            (self.runner).build_one(self.week, &answers, entry.index, Purpose::Grading)?;
        match program.breakage(entry.index) {
            Some(Breakage::CompileError(error) | Breakage::ChecksDoNotFit(_, error)) => {
                bail!("it does not compile:\n{error}")
            }
            Some(Breakage::SignatureChanged) => bail!("it changes a signature"),
            None => Ok(program),
        }
    }
}

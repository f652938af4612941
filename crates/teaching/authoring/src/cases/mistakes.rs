//! Turns the corpus's named mistakes into data that a record can hold.

use crate::corpus::{Corpus, Entry};
use anyhow::{Context, Result, bail, ensure};
use course::Week;
use grading::Subject;
use grading::recorded::{self, Mistake, Record};
use runner::{Breakage, Program, Purpose, Runner};

/// Runs one exercise's mistakes on its cases.
pub struct Fingerprinter<'a> {
    pub runner: &'a Runner,
    pub subject: &'a Subject,
    pub week: &'a Week,
    pub corpus: &'a Corpus,
    /// With its cases, and as yet no mistakes.
    pub record: &'a Record,
}

impl Fingerprinter<'_> {
    /// The mistakes of the exercise at `index`, and notices of those that could not be run.
    ///
    /// A solution that is written another way breaks many edits, and that must not stop its week.
    /// What such a mistake did before is still true, as long as the cases are the same.
    pub fn mistakes(&self, index: usize) -> Result<(Vec<Mistake>, Vec<String>)> {
        let earlier = Record::read(self.week, &self.week.exercises[index]).ok();
        let earlier = earlier
            .filter(|it| it.cases == self.record.cases && it.tolerance == self.record.tolerance);
        let known = earlier.map(|it| it.mistakes).unwrap_or_default();
        let (mut mistakes, mut notices) = (Vec::new(), Vec::new());
        for (entry, words) in self.corpus.named_mistakes(index) {
            let place = || self.corpus.place_of(entry);
            let mut mistake = words.with_context(place)?;
            for condition in &mistake.fits {
                recorded::check_condition(condition, &self.record.cases, self.subject)
                    .with_context(place)?;
            }
            if recorded::is_run(&mistake.fits)
                && let Err(error) = self.fingerprint(entry, &mut mistake, &known)
            {
                let is_alike = |it: &&Mistake| it.id == mistake.id && it.fits == mistake.fits;
                let before = known
                    .iter()
                    .filter(is_alike)
                    .nth(mistakes.iter().filter(is_alike).count());
                let fate = if before.is_some() {
                    "is kept as it was"
                } else {
                    "is left out"
                };
                notices.push(format!(
                    "the mistake {:?} {fate} until it is mended, because {error:#}",
                    entry.title
                ));
                let Some(before) = before else { continue };
                (mistake.edit, mistake.fingerprint) =
                    (before.edit.clone(), before.fingerprint.clone());
            }
            mistakes.push(mistake);
        }
        Ok((mistakes, notices))
    }

    /// Fills in what the entry does. If `known` has that already, it is not run again.
    fn fingerprint(&self, entry: &Entry, mistake: &mut Mistake, known: &[Mistake]) -> Result<()> {
        let edited = self.corpus.edited(entry)?;
        mistake.edit = format!("{:016x}", harness::digest(edited.as_bytes()));
        mistake.fingerprint = match known.iter().find(|it| it.edit == mistake.edit) {
            Some(known) => known.fingerprint.clone(),
            None => self.run(entry)?,
        };
        Ok(())
    }

    fn run(&self, entry: &Entry) -> Result<String> {
        let program = build(self.runner, self.week, self.corpus, entry)?;
        let session = &mut program.session(grading::limits());
        let exercise = &self.week.exercises[entry.index];
        let first = recorded::fingerprint(session, exercise, self.record)?;
        ensure!(
            session.has_met_limit()
                || first == recorded::fingerprint(session, exercise, self.record)?,
            "it gives other results each time, so no answer would match it. Say how to know it \
             instead, such as with `fits = [\"every wrong-order\"]`"
        );
        Ok(first)
    }
}

/// The solutions, with the entry's edit.
pub fn build(runner: &Runner, week: &Week, corpus: &Corpus, entry: &Entry) -> Result<Program> {
    let answers = corpus.answers(entry)?;
    let program = runner.build_for(week, &answers, entry.index, Purpose::Grading)?;
    match program.breakage(entry.index) {
        Some(Breakage::CompileError(error) | Breakage::ChecksDoNotFit(error)) => {
            bail!("it does not compile:\n{error}")
        }
        Some(Breakage::SignatureChanged) => bail!("it changes a signature"),
        None => Ok(program),
    }
}

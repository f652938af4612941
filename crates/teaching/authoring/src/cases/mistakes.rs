//! Turns the corpus's named mistakes into data that a record can hold.

use super::site::Site;
use crate::corpus::Entry;
use anyhow::{Context, Result, ensure};
use grading::diagnosis::{self, Symptom, Symptoms};
use grading::record::{Mistake, Record};
use std::collections::BTreeSet;

/// Runs one exercise's mistakes on its cases.
pub struct Fingerprinter<'a> {
    pub site: Site<'a>,
    pub symptoms: &'a Symptoms,
    /// With its cases, and as yet no mistakes.
    pub record: &'a Record,
}

impl Fingerprinter<'_> {
    /// The mistakes of the exercise, and notices of those that could not be run.
    ///
    /// A solution that is written another way breaks many edits, and that must not stop its week.
    /// What such a mistake did before is still true, as long as the cases are the same.
    pub fn mistakes(&self) -> Result<(Vec<Mistake>, Vec<String>)> {
        let Site {
            week,
            corpus,
            exercise,
            index,
            ..
        } = self.site;
        let earlier = Record::read(week, exercise).ok().filter(|earlier| {
            earlier.entries == self.record.entries && earlier.tolerance == self.record.tolerance
        });
        let known = earlier.map(|earlier| earlier.mistakes).unwrap_or_default();
        let named = corpus.named_mistakes(index, self.symptoms.general());
        let named =
            named.map(|(entry, words)| Ok((entry, words.with_context(|| corpus.place_of(entry))?)));
        let named = named.collect::<Result<Vec<_>>>()?;
        self.check_conditions(&named)?;
        let (mut mistakes, mut notices) = (Vec::new(), Vec::new());
        for (entry, mut mistake) in named {
            if diagnosis::is_run(&mistake.fits)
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

    /// Those of these mistakes, and of the symptoms that the exercise can be given.
    fn check_conditions(&self, named: &[(&Entry, Mistake)]) -> Result<()> {
        let lists = self.symptoms.lists_of(self.site.exercise)?;
        let mut conditions: Vec<(String, String)> = Vec::new();
        for (entry, mistake) in named {
            let place = self.site.corpus.place_of(entry);
            conditions.extend(mistake.fits.iter().map(|fit| (fit.clone(), place.clone())));
        }
        for symptom in lists.own.into_iter().chain(lists.general) {
            let place = format!("{}: the symptom {:?}", course::SYMPTOMS_FILE, symptom.id);
            let fits = Symptom::readings(symptom).into_iter().flatten();
            conditions.extend(fits.map(|fit| (fit, place.clone())));
        }
        if conditions.is_empty() || self.record.entries.is_empty() {
            return Ok(());
        }
        let consultant = &mut self.site.consultant();
        let session = &mut self
            .site
            .program
            .session(grading::limits(self.site.exercise));
        self.site
            .cases_of(self.record)
            .show_to(session, consultant)?;
        let mut seen = BTreeSet::new();
        for (condition, place) in conditions {
            if seen.insert(condition.clone()) {
                diagnosis::check_condition(&condition, self.record, consultant)
                    .with_context(|| format!("{place}, for {}", self.site.exercise.name))?;
            }
        }
        Ok(())
    }

    /// Fills in what the entry does. If `known` has that already, it is not run again.
    fn fingerprint(&self, entry: &Entry, mistake: &mut Mistake, known: &[Mistake]) -> Result<()> {
        let edited = self.site.corpus.edited(entry)?;
        mistake.edit = format!("{:016x}", harness::digest(edited.as_bytes()));
        mistake.fingerprint = match known.iter().find(|it| it.edit == mistake.edit) {
            Some(known) => known.fingerprint.clone(),
            None => self.run(entry)?,
        };
        Ok(())
    }

    fn run(&self, entry: &Entry) -> Result<String> {
        let program = self.site.build(entry)?;
        let (session, consultant) = (
            &mut program.session(grading::limits(self.site.exercise)),
            &mut self.site.consultant(),
        );
        let cases = self.site.cases_of(self.record);
        let first = cases.fingerprint(session, consultant)?;
        ensure!(
            session.has_met_limit() || first == cases.fingerprint(session, consultant)?,
            "it gives other results each time, so no answer would match it. Say how to know it \
             instead, such as with `fits = [\"every wrong-order\"]`"
        );
        Ok(first)
    }
}

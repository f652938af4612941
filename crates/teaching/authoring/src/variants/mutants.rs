//! A solution's mutants, built, and tried on its cases.

use super::mutations::mutations;
use super::schema::{self, Numbered};
use crate::corpus::Corpus;
use anyhow::Result;
use course::{Exercise, Week, without_markers};
use grading::record::Entry;
use grading::{Consultant, Recorded, Returned};
use runner::{Checker, Limits, ProbesRefused, Program, Purpose, Reply, Runner, Session};
use std::time::Duration;

/// Most mutants fail on one of the first cases, which are the smallest.
const FIRST_BATCH: usize = 12;
const SMALL_CASES: usize = 60;

pub struct Mutants {
    /// Those that compile.
    pub all: Vec<Mutant>,
    programs: Vec<Program>,
}

pub struct Mutant {
    /// The exercise's file.
    pub text: String,
    program: usize,
    variant: u32,
}

/// Builds one exercise's file in many forms.
pub struct Builder<'a> {
    pub runner: &'a Runner,
    pub week: &'a Week,
    pub corpus: &'a Corpus,
    pub index: usize,
}

impl Builder<'_> {
    /// If it does not compile, the numbers of the marked parts that rustc points at.
    pub fn build(&self, text: String) -> Result<Result<Program, Vec<usize>>> {
        let answers = self.corpus.answers_with(self.index, text);
        // As for a trace, no lint may refuse the code, and errors are put down to marked parts.
        match (self.runner).build_one(self.week, &answers, self.index, Purpose::Tracing) {
            Ok(program) if program.breakage(self.index).is_none() => Ok(Ok(program)),
            Ok(_) => Ok(Err(Vec::new())),
            Err(error) => {
                let ProbesRefused(refusals) = error.downcast()?;
                let parts = refusals
                    .iter()
                    .filter_map(|refusal| refusal.at.or(refusal.other_probes().next()));
                Ok(Err(parts.collect()))
            }
        }
    }
}

impl Mutants {
    pub fn build(builder: &Builder) -> Result<Mutants> {
        let Builder { corpus, index, .. } = *builder;
        let solution = corpus.solution(index);
        let text_of = |(_, mutation): &Numbered| {
            without_markers(&mutation.applied(solution, 0..solution.len()))
        };
        let mutations = mutations(solution);
        let (together, alone): (Vec<Numbered>, Vec<Numbered>) =
            ((1..).zip(&mutations)).partition(|(_, mutation)| mutation.site.is_some());
        let mut mutants = Mutants {
            all: Vec::new(),
            programs: Vec::new(),
        };
        let mut batches = Vec::from_iter(alone.into_iter().map(|mutation| vec![mutation]));
        batches.push(together);
        while let Some(mut batch) = batches.pop() {
            let text = match &batch[..] {
                [] => continue,
                [only] => text_of(only),
                _ => schema::with_all(solution, &batch),
            };
            match builder.build(text)? {
                Ok(program) => {
                    mutants.all.extend(batch.iter().map(|mutation| Mutant {
                        text: text_of(mutation),
                        program: mutants.programs.len(),
                        variant: mutation.0 as u32,
                    }));
                    mutants.programs.push(program);
                }
                Err(_) if batch.len() == 1 => {}
                // No error is in a mutant's own copy, so halves tell whose fault it is.
                Err(refused) if refused.is_empty() => {
                    let half = batch.split_off(batch.len() / 2);
                    batches.extend([half, batch]);
                }
                Err(refused) => {
                    batch.retain(|(number, _)| !refused.contains(number));
                    batches.push(batch);
                }
            }
        }
        mutants.all.sort_by_key(|mutant| mutant.variant);
        Ok(mutants)
    }

    /// Those that pass every case, and give each checkpoint its value among `shown`.
    pub fn survivors(
        &self,
        cases: &Recorded,
        shown: &[String],
        checker: Option<&Checker>,
    ) -> Result<Vec<&Mutant>> {
        let entries = &cases.record.entries[..];
        let (small, later) = entries.split_at(SMALL_CASES.min(entries.len()));
        let (consultant, mut survivors) = (&mut Consultant::new(checker), Vec::new());
        for (number, program) in self.programs.iter().enumerate() {
            let _turn = program.take_turn()?;
            let (quick, patient) = (
                &mut program.session(limits(cases.exercise, true)),
                &mut program.session(limits(cases.exercise, false)),
            );
            let own = Vec::from_iter(self.all.iter().filter(|mutant| mutant.program == number));
            let is_slow = own.len() > 1 && !passes(cases, 0, small, quick, consultant)?;
            for mutant in own {
                let first = if is_slow { &mut *patient } else { &mut *quick };
                if passes(cases, mutant.variant, small, first, consultant)?
                    && passes(cases, mutant.variant, later, patient, consultant)?
                    && keeps_checkpoints(cases, mutant.variant, shown, patient)?
                {
                    survivors.push(mutant);
                }
            }
        }
        survivors.sort_by_key(|mutant| mutant.variant);
        Ok(survivors)
    }

    /// The first few of the cases on which a mutant fails.
    pub fn failing(
        &self,
        mutant: &Mutant,
        cases: &Recorded,
        checker: Option<&Checker>,
        most: usize,
    ) -> Result<Vec<Entry>> {
        const BATCH: usize = 400;
        let program = &self.programs[mutant.program];
        let (_turn, mut failing) = (program.take_turn()?, Vec::new());
        let (session, consultant) = (
            &mut program.session(limits(cases.exercise, false)),
            &mut Consultant::new(checker),
        );
        for batch in cases.record.entries.chunks(BATCH) {
            let trials = cases.run_in_variant(mutant.variant, batch, session, consultant)?;
            let failed = batch.iter().zip(trials).filter(|(_, trial)| !trial.passed);
            failing.extend(failed.map(|(entry, _)| entry.clone()));
            if failing.len() >= most || session.has_met_limit() {
                break;
            }
        }
        failing.truncate(most);
        Ok(failing)
    }
}

/// Many mutants never end. On a small case, that is plain in a moment.
fn limits(exercise: &Exercise, is_quick: bool) -> Limits {
    let usual = grading::limits(exercise);
    Limits {
        call_cpu: if is_quick {
            Duration::from_millis(100)
        } else {
            usual.call_cpu
        },
        total_cpu: Limits::default().total_cpu,
        ..usual
    }
}

fn passes(
    cases: &Recorded,
    variant: u32,
    mut entries: &[Entry],
    session: &mut Session,
    consultant: &mut Consultant,
) -> Result<bool> {
    let mut count = FIRST_BATCH;
    while let Some(batch) = entries
        .split_off(..count.min(entries.len()))
        .filter(|batch| !batch.is_empty())
    {
        let trials = cases.run_in_variant(variant, batch, session, consultant)?;
        if trials.iter().any(|trial| !trial.passed) {
            return Ok(false);
        }
        count *= 3;
    }
    Ok(true)
}

fn keeps_checkpoints(
    cases: &Recorded,
    variant: u32,
    shown: &[String],
    session: &mut Session,
) -> Result<bool> {
    for (number, value) in shown.iter().enumerate() {
        let call = runner::checkpoint_call(cases.exercise, number).on_usual_stack();
        let reply: Reply<Returned> = session.call(&call.in_variant(variant))?;
        let value = cases.record.checkpoints.get(&number).unwrap_or(value);
        let agrees =
            |returned: Returned| grading::agree(value, &returned.result, cases.record.tolerance);
        if !reply.outcome.is_ok_and(agrees) {
            return Ok(false);
        }
    }
    Ok(true)
}

//! Searches an exercise's pool of inputs for the few that show its nearly right mistakes.

use super::generator;
use super::picks::{POOL_SIZE, Picks};
use super::results::{self, Recorder};
use super::site::Site;
use super::spelling::spell;
use crate::corpus::Entry;
use anyhow::{Context, Result, ensure};
use grading::record::Record;
use runner::Program;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Few enough for the time limits of one check.
const BATCH: usize = 250;
/// Another answer with the same flaw may break ties differently, and so pass any one input.
const INPUTS_PER_MISTAKE: usize = 3;
/// A mistake that fails this often gives choice enough.
const ENOUGH_FAILURES: usize = 150;
/// Each takes a second.
const MAX_FATAL_ACCIDENTS: usize = 3;
/// One input in so many stands for the pool in its digest.
const SAMPLE_STEP: usize = 199;

pub struct Search<'a>(pub Site<'a>);

/// One mistake, and what is known of it so far.
struct Suspect {
    program: Program,
    failing: Vec<u32>,
    fatal_accidents: usize,
}

/// Some inputs of a pool, with the solution's results and the number of each call.
type Batch = (Record, BTreeMap<String, u32>);

impl Search<'_> {
    /// The picks for these mistakes, and notices of any that could not be served. `earlier` is
    /// returned as it is if nothing has changed, or if a mistake no longer fits the solution.
    pub fn picks(
        &self,
        entries: &[&Entry],
        earlier: Option<&Picks>,
    ) -> Result<(Picks, Vec<String>)> {
        let edited = entries.iter().map(|entry| self.0.corpus.edited(entry));
        let edited = match (edited.collect::<Result<String>>(), earlier) {
            (Err(error), Some(earlier)) => {
                let notice = format!(
                    "its rare inputs stay as they were until a mistake is mended, because {error:#}"
                );
                return Ok((earlier.clone(), vec![notice]));
            }
            (edited, _) => edited?,
        };
        let sample = self.sample()?;
        ensure!(
            !sample.is_empty(),
            "it has a `rare` mistake, but no pool of inputs. Call `add_rare` in its generator"
        );
        let searched = format!("{:016x}", harness::digest((edited + &sample).as_bytes()));
        if let Some(earlier) = earlier.filter(|it| it.searched == searched) {
            return Ok((earlier.clone(), Vec::new()));
        }
        let failing = self.failing(entries)?;
        let missed = entries.iter().zip(&failing).filter(|it| it.1.is_empty());
        let notices =
            missed.map(|it| format!("no input of its pool shows the mistake {:?}", it.0.title));
        let notices = notices.collect();
        Ok((
            Picks {
                searched,
                numbers: choose(&failing),
            },
            notices,
        ))
    }

    fn sample(&self) -> Result<String> {
        let numbers: Vec<u32> = (0..POOL_SIZE).step_by(SAMPLE_STEP).collect();
        Ok(self.record(&numbers)?.1.into_keys().collect())
    }

    fn record(&self, numbers: &[u32]) -> Result<Batch> {
        let Site {
            program,
            exercise,
            interface,
            ..
        } = self.0;
        let candidates = generator::run_pool(program, exercise, interface, numbers)?;
        let numbered = candidates.iter().rev().filter_map(|candidate| {
            Some((
                spell(interface, &candidate.steps)?.call,
                candidate.input.number?,
            ))
        });
        let numbered = numbered.collect();
        let entries = Recorder::new(self.0).record(candidates)?;
        let record = Record::new(results::tolerance(exercise, interface, &entries), entries);
        Ok((record, numbered))
    }

    /// For each mistake, the numbers on which it fails, in order.
    fn failing(&self, entries: &[&Entry]) -> Result<Vec<Vec<u32>>> {
        let mut suspects = Vec::new();
        for entry in entries {
            let program = self.0.build(entry);
            suspects.push(Suspect {
                program: program.with_context(|| self.0.corpus.place_of(entry))?,
                failing: Vec::new(),
                fatal_accidents: 0,
            });
        }
        let is_open = |it: &&mut Suspect| {
            it.failing.len() < ENOUGH_FAILURES && it.fatal_accidents < MAX_FATAL_ACCIDENTS
        };
        let consultant = &mut self.0.consultant();
        for numbers in Vec::from_iter(0..POOL_SIZE).chunks(BATCH) {
            let open: Vec<_> = suspects.iter_mut().filter(is_open).collect();
            if open.is_empty() {
                break;
            }
            let (record, numbered) = self.record(numbers)?;
            for suspect in open {
                let session = &mut suspect.program.session(grading::limits(self.0.exercise));
                let trials = self.0.cases_of(&record).run(session, consultant)?;
                let failed = record
                    .entries
                    .iter()
                    .zip(trials)
                    .filter(|(_, trial)| !trial.passed);
                suspect
                    .failing
                    .extend(failed.filter_map(|(entry, _)| numbered.get(&entry.call)));
                suspect.fatal_accidents += usize::from(session.has_met_limit());
            }
        }
        suspects
            .iter_mut()
            .for_each(|it| it.failing.sort_unstable());
        Ok(suspects.into_iter().map(|it| it.failing).collect())
    }
}

/// Each mistake's smallest input, which is the best example, and then those that show the most
/// mistakes, which are the likeliest to show one that nobody wrote down. Each list is sorted.
fn choose(failing: &[Vec<u32>]) -> Vec<u32> {
    let shown_by = |number: &u32| {
        failing
            .iter()
            .filter(|it| it.binary_search(number).is_ok())
            .count()
    };
    let mut picks = Vec::new();
    for numbers in failing {
        let Some((smallest, others)) = numbers.split_first() else {
            continue;
        };
        let mut others = others.to_vec();
        // On a tie the later, as neighbours in a pool tend to be alike.
        others.sort_by_cached_key(|number| Reverse((shown_by(number), *number)));
        picks.push(*smallest);
        picks.extend(others.iter().take(INPUTS_PER_MISTAKE - 1));
    }
    picks.sort_unstable();
    picks.dedup();
    picks
}

#[cfg(test)]
mod tests {
    use super::choose;

    #[test]
    fn each_mistake_gets_its_smallest_input_and_those_that_show_the_most() {
        let failing = [vec![1, 2, 3, 4, 5, 6], vec![], vec![2, 3, 9], vec![7]];
        assert_eq!(choose(&failing), [1, 2, 3, 7, 9]);
    }
}

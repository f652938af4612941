//! Makes one exercise's record: first inputs, what is free in their results, and then more inputs
//! for the mutants that those let through.

use super::candidate::{Candidate, Scale};
use super::domain::{Domain, Doubt};
use super::findings::Finding;
use super::freedom::Freedom;
use super::function::Effect;
use super::generator;
use super::inputs::{Clues, Maker};
use super::made::{self, CATCHING_BYTES, Chooser};
use super::questions::{Disagreement, Question};
use super::results::{self, Recorder};
use super::site::Site;
use super::spelling::spell;
use crate::answer_regions::Regions;
use crate::variants::mutants::Mutants;
use anyhow::Result;
use grading::record::{Entry, Record};
use harness::cases::{BETWEEN_STEPS, Step};
use std::collections::BTreeSet;

/// The seeds of the inputs among which a mutant's are looked for.
const POOL_SEEDS: [u64; 4] = [1, 2, 3, 4];
/// An answer with the same flaw as a mutant may pass any one input.
const INPUTS_PER_MUTANT: usize = 3;
/// Some of the inputs on which a mutant differs may do so only in what is free.
const TRIED_PER_MUTANT: usize = 200;
const TRIED_AS_EXAMPLES: usize = 40;

pub struct Recording<'a> {
    pub site: Site<'a>,
    pub clues: Clues<'a>,
    /// Each call with its value: the public ones, and then any hidden ones.
    pub checkpoints: &'a [(&'a str, &'a str)],
    pub seed: u64,
    /// The numbers of its rare inputs, if it has a generator.
    pub generated: Option<&'a [u32]>,
}

pub struct Made {
    /// As yet without its named mistakes.
    pub record: Record,
    pub finding: Option<Finding>,
    pub questions: Vec<Question>,
    pub assumed: BTreeSet<String>,
    pub notices: Vec<String>,
}

impl Recording<'_> {
    /// `earlier` is used as it is for private cases, and for public ones if nothing has changed.
    pub fn run(&self, earlier: Option<&Finding>) -> Result<Made> {
        let Site {
            exercise,
            interface,
            program,
            ..
        } = self.site;
        let is_private = self.seed != super::PUBLIC_SEED;
        let (domain, mut questions) = self.domain()?;
        let mut recorder = Recorder::new(self.site);
        let entries = match self.generated {
            Some(rare) => recorder.record_given(generator::run(
                program, exercise, interface, self.seed, rare,
            )?)?,
            None => {
                let maker = &mut Maker::new(&self.clues, interface, &domain, self.seed);
                let shown = &self.shown();
                let mut own = Recorder::new(self.site);
                let entries = Chooser {
                    recorder: &mut own,
                    maker,
                    shown,
                }
                .cases(is_private)?;
                recorder.notices = own.notices;
                entries
            }
        };
        let mut record = Record::new(results::tolerance(exercise, interface, &entries), entries);
        let looks = interface
            .functions
            .iter()
            .filter(|function| function.effect() == Some(Effect::Looks));
        record.looks = looks
            .filter(|look| look.changed().next().is_none())
            .map(|look| look.path.clone())
            .collect();
        record.parts.clone_from(&interface.parts);
        let mut freedom = Freedom::settle(
            self.site,
            self.clues.contract,
            self.checkpoints,
            &mut record,
        )?;
        if self.generated.is_none() {
            freedom.leave_checkpoints_to_reduction(self.clues.contract, &self.shown(), &mut record);
        }
        record.entries = recorder.steadied(std::mem::take(&mut record.entries))?;

        let searched = self.digest(&record);
        let finding = match earlier.filter(|earlier| is_private || earlier.searched == searched) {
            None if is_private || record.entries.is_empty() => None,
            None => Some(Finding {
                searched,
                ..self.search(&record, &domain, &freedom)?
            }),
            earlier => earlier.cloned(),
        };
        if let Some(finding) = finding.as_ref().filter(|finding| !finding.calls.is_empty()) {
            let mut found = Recorder::new(self.site).record(self.candidates_of(finding)?)?;
            found.retain(|entry| record.entries.iter().all(|known| known.call != entry.call));
            results::drop_long_examples(&mut found);
            freedom.mark(&mut found)?;
            record.entries.extend(recorder.steadied(found)?);
            if self.generated.is_none() {
                made::sort(&mut record.entries);
            }
        }
        questions.append(&mut freedom.questions);
        // One answer may settle the others, and two lines to paste could clash.
        questions.truncate(1);
        Ok(Made {
            record,
            finding,
            questions,
            assumed: domain.assumed,
            notices: recorder.notices,
        })
    }

    fn shown(&self) -> Vec<String> {
        let public = &self.checkpoints[..self.site.exercise.checkpoints.len()];
        public.iter().map(|(_, value)| value.to_string()).collect()
    }

    /// Of all that a search for inputs depends on.
    fn digest(&self, record: &Record) -> String {
        let text = format!(
            "{}{record}{:?}",
            self.clues.solution, self.site.exercise.checkpoints
        );
        format!("{:016x}", harness::digest(text.as_bytes()))
    }

    /// With a question for each list that may have to be sorted, where that changes a result.
    fn domain(&self) -> Result<(Domain, Vec<Question>)> {
        if self.generated.is_some() {
            return Ok(Default::default());
        }
        let Site {
            exercise,
            interface,
            is_plain,
            ..
        } = self.site;
        let is_settled =
            !is_plain || exercise.takes_any_input || has_assertion(self.clues.solution);
        let (mut domain, mut questions) =
            (Domain::of(interface, &self.clues, is_settled), Vec::new());
        if let Some(promise) = domain.unread.take() {
            let example = self.left_out_by(&domain)?;
            questions.extend(example.map(|source| Question::Promise { promise, source }));
        }
        for doubt in std::mem::take(&mut domain.doubts) {
            match self
                .try_unsorted(&doubt)?
                .filter(|_| self.site.is_plain || doubt.is_mentioned)
            {
                None => domain.dismiss(&doubt),
                Some(Some(call)) if self.site.is_plain => {
                    questions.push(Question::Sorted(doubt.name, call))
                }
                Some(_) => {}
            }
        }
        Ok((domain, questions))
    }

    /// A call that the solution takes, and that only an unread promise keeps out of `narrow`.
    fn left_out_by(&self, narrow: &Domain) -> Result<Option<String>> {
        let interface = self.site.interface;
        let wide = Domain::of(interface, &self.clues, true);
        let mut candidates = Maker::new(&self.clues, interface, &wide, super::PUBLIC_SEED).more();
        candidates.retain(|candidate| candidate.scale == Scale::Small);
        let is_left_out = |step: &Step| {
            let mut functions = interface.functions.iter();
            functions.any(|function| {
                function.path == step.path
                    && narrow.admit(function, step.arguments.clone()).as_ref()
                        != Some(&step.arguments)
            })
        };
        candidates.sort_by_cached_key(|candidate| !candidate.steps.iter().any(is_left_out));
        candidates.truncate(TRIED_AS_EXAMPLES);
        let recorded = Recorder::new(self.site).record_if_quick(candidates)?;
        Ok(recorded
            .into_iter()
            .flatten()
            .next()
            .map(|entry| entry.source))
    }

    /// `None` if the order changes no result, and `Some(None)` if the solution refuses another.
    fn try_unsorted(&self, doubt: &Doubt) -> Result<Option<Option<Disagreement>>> {
        let (anything, mut is_refused) = (Domain::default(), None);
        let mut maker = Maker::new(
            &self.clues,
            self.site.interface,
            &anything,
            super::PUBLIC_SEED,
        );
        for pair in maker.unsorted(doubt) {
            let calls = pair
                .each_ref()
                .map(|candidate| spell(self.site.interface, &candidate.steps));
            let recorded = Recorder::new(self.site)
                .record_if_quick(pair.into())?
                .unwrap_or_default();
            let [sorted, unsorted] = calls.map(|spelled| {
                let call = spelled.map(|spelled| spelled.call);
                recorded
                    .iter()
                    .find(|entry| Some(&entry.call) == call.as_ref())
            });
            let last = |entry: &Entry| {
                results::compared(entry)
                    .rsplit(BETWEEN_STEPS)
                    .next()
                    .map(String::from)
            };
            match (sorted, unsorted) {
                (Some(sorted), Some(unsorted)) if last(sorted) != last(unsorted) => {
                    return Ok(Some(Some(Disagreement {
                        source: unsorted.source.clone(),
                        own: last(unsorted).unwrap_or_default(),
                        other: last(sorted).unwrap_or_default(),
                    })));
                }
                (Some(_), unsorted) => {
                    is_refused = Some(is_refused != Some(false) && unsorted.is_none())
                }
                (None, _) => {}
            }
        }
        Ok((is_refused == Some(true)).then_some(None))
    }

    /// Tries the mutants on the record, and the survivors on many more inputs.
    fn search(&self, record: &Record, domain: &Domain, freedom: &Freedom) -> Result<Finding> {
        let (site, mutants) = (self.site, Mutants::build(&self.site.builder())?);
        let survivors = mutants.survivors(&site.cases_of(record), &self.shown(), site.checker)?;
        let mut finding = Finding {
            mutants: mutants.all.len(),
            caught: mutants.all.len() - survivors.len(),
            ..Finding::default()
        };
        if survivors.is_empty() {
            return Ok(finding);
        }
        let of = |entries| Record::new(record.tolerance, entries);
        let mut pool = of(self.pool(record, domain)?);
        pool.entries.sort_by_key(|entry| entry.call.len());
        let mut room = CATCHING_BYTES
            .min(results::MAX_RECORD_BYTES.saturating_sub(results::bytes(&record.entries)));
        for mutant in survivors {
            let mut differing = of(mutants.failing(
                mutant,
                &site.cases_of(&pool),
                site.checker,
                TRIED_PER_MUTANT,
            )?);
            freedom.mark(&mut differing.entries)?;
            let mut is_caught = false;
            for entry in mutants.failing(
                mutant,
                &site.cases_of(&differing),
                site.checker,
                INPUTS_PER_MUTANT,
            )? {
                let left = room.checked_sub(results::bytes(std::slice::from_ref(&entry)));
                let has_room = record.entries.len() + finding.calls.len() < results::MAX_CASES;
                if let Some(left) =
                    left.filter(|_| has_room && !finding.calls.contains(&entry.call))
                {
                    room = left;
                    finding.calls.push(entry.call.clone());
                }
                is_caught |= finding.calls.contains(&entry.call);
            }
            finding.caught += usize::from(is_caught);
        }
        if self.generated.is_some() && !finding.calls.is_empty() {
            finding.seeds = POOL_SEEDS.into();
        }
        Ok(finding)
    }

    fn pool(&self, record: &Record, domain: &Domain) -> Result<Vec<Entry>> {
        let recorder = &mut Recorder::new(self.site);
        if self.generated.is_some() {
            let mut pool = Vec::new();
            for seed in POOL_SEEDS {
                pool.extend(
                    recorder
                        .record_if_quick(self.generate(seed)?)?
                        .unwrap_or_default(),
                );
            }
            return Ok(pool);
        }
        let maker = &mut Maker::new(&self.clues, self.site.interface, domain, POOL_SEEDS[0]);
        Chooser {
            recorder,
            maker,
            shown: &self.shown(),
        }
        .pool(&record.entries)
    }

    fn generate(&self, seed: u64) -> Result<Vec<Candidate>> {
        generator::run(
            self.site.program,
            self.site.exercise,
            self.site.interface,
            seed,
            &[],
        )
    }

    fn candidates_of(&self, finding: &Finding) -> Result<Vec<Candidate>> {
        if self.generated.is_none() {
            let steps = finding
                .calls
                .iter()
                .filter_map(|call| Step::as_written(call));
            return Ok(steps
                .map(|steps| Candidate::made(steps, Scale::Small))
                .collect());
        }
        let mut candidates = Vec::new();
        for &seed in &finding.seeds {
            candidates.extend(self.generate(seed)?);
        }
        let is_found = |spelled: super::spelling::Spelling| finding.calls.contains(&spelled.call);
        candidates
            .retain(|candidate| spell(self.site.interface, &candidate.steps).is_some_and(is_found));
        Ok(candidates)
    }
}

/// Whether an answer rules inputs out. An example in a comment, or a given test, does not.
fn has_assertion(solution: &str) -> bool {
    let regions = Regions::of(solution);
    let mut assertions = solution.match_indices("assert");
    assertions.any(|(start, word)| regions.contain(&(start..start + word.len())))
}

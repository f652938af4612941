//! Runs a solution on candidates, and keeps those that it answers as cases.

use super::inputs::{Candidate, Maker};
use super::signature::Interface;
use super::site::Site;
use super::spelling::{Spelling, spell};
use anyhow::{Result, bail, ensure};
use course::Exercise;
use grading::record::{self, Entry, FLOAT_DIGITS};
use grading::{Consultant, Failure, Returned};
use harness::cases::NOT_REDUCIBLE;
use harness::value::{Float, Tolerance, Value};
use runner::{Accident, Limits, Reply};
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

const MAX_RECORD_BYTES: usize = 256 << 10;
const MAX_RESULT_BYTES: usize = 32 << 10;
/// A longer result is no use as an example beside a rule, and would fill the record.
const MAX_EXAMPLE_BYTES: usize = 200;
const MAX_CASES: usize = 2000;
/// If the solution refuses so many inputs that fewer are left, more are made.
const ENOUGH_CASES: usize = 100;
const MAX_ROUNDS: usize = 12;
/// Past this, and past the checkpoints' results, another right formula might overflow.
const MODEST_RESULT: i128 = 1_000_000;
/// Where the modest results are few, students have them all, so private cases go further.
const PRIVATE_RESULT: i128 = 100 * MODEST_RESULT;
/// A student's answer may be this many times slower than the solution.
const TIME_MARGIN: u32 = 3;
/// A call that needs no caption is the better example, even if it is this many characters longer.
const PLAIN_CALL_ALLOWANCE: usize = 60;
const MIN_READS: u64 = 500_000;
const READS_MARGIN: u64 = 100;

const HOW_TO_EXCLUDE: &str = "If that input is outside the contract, make the solution panic on it, \
     with `assert!` inside its answer, or write a generator in teacher/inputs.rs";

pub struct Recorder<'a> {
    site: Site<'a>,
    consultant: Consultant<'a>,
    tried: HashSet<String>,
    pub notices: Vec<String>,
}

/// Why a batch of candidates cannot be recorded.
struct Stopped(String);

impl<'a> Recorder<'a> {
    pub fn new(site: Site<'a>) -> Self {
        Recorder {
            site,
            consultant: site.consultant(),
            tried: HashSet::new(),
            notices: Vec::new(),
        }
    }

    /// The cases of a teacher's generator: those to show first, and then the smallest and plainest.
    pub fn record_given(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Entry>> {
        let shown_first: Vec<String> = candidates
            .iter()
            .filter(|it| it.is_shown_first)
            .filter_map(|it| Some(spell(self.site.interface, &it.steps)?.call))
            .collect();
        let mut cases = self.record(candidates)?;
        drop_long_examples(&mut cases);
        ensure!(
            !cases.is_empty(),
            "the solution panics on every input of its generator"
        );
        let dropped = self.tried.len() - cases.len();
        if dropped > 0 {
            self.notices.push(format!(
                "the solution panics on {dropped} of its generator's inputs, so they are left out"
            ));
        }
        ensure!(
            cases.len() <= MAX_CASES && bytes(&cases) <= MAX_RECORD_BYTES,
            "its generator makes {} cases of {} KiB, and the limits are {MAX_CASES} and {} KiB. Make fewer, or smaller ones",
            cases.len(),
            bytes(&cases) >> 10,
            MAX_RECORD_BYTES >> 10
        );
        let sources = cases.iter().map(|case| case.source.clone());
        let captions = self.consultant.captions(sources.collect())?;
        let mut cases: Vec<_> = cases.into_iter().zip(captions).collect();
        cases.sort_by_cached_key(|(case, caption)| {
            let place = shown_first.iter().position(|call| *call == case.call);
            let size = case.call.len()
                + if caption.is_none() {
                    0
                } else {
                    PLAIN_CALL_ALLOWANCE
                };
            (place.unwrap_or(usize::MAX), size)
        });
        self.steadied(cases.into_iter().map(|(case, _)| case).collect())
    }

    /// Cases made from the signature, smallest first. `shown` is the checkpoints' values.
    pub fn record_made(
        &mut self,
        maker: &mut Maker,
        shown: &[String],
        is_private: bool,
    ) -> Result<Vec<Entry>> {
        let largest_shown = shown.iter().map(|it| largest_number(it)).max().unwrap_or(0);
        let is_within = |most: i128, case: &Entry| {
            let is_finite = floats(compared(case)).iter().all(|it| it.is_finite());
            let bound = most.max(
                largest_shown
                    .max(largest_number(&case.call))
                    .saturating_mul(4),
            );
            is_finite && largest_number(case.right_answer().unwrap_or_default()) <= bound
        };
        let is_modest = |case: &Entry| is_within(MODEST_RESULT, case);
        let (mut cases, mut large, mut immodest) = (Vec::new(), Vec::new(), Vec::new());
        let mut candidates = maker.first(&mut self.consultant)?;
        for _ in 0..MAX_ROUNDS {
            candidates.extend(maker.more());
            large.extend(candidates.extract_if(.., |it| it.is_large));
            let mut recorded = self.record(std::mem::take(&mut candidates))?;
            cases.extend(recorded.extract_if(.., |case| is_modest(case)));
            immodest.extend(recorded);
            if cases.len() >= ENOUGH_CASES {
                break;
            }
        }
        if is_private && cases.len() < ENOUGH_CASES {
            immodest.retain(|case| is_within(PRIVATE_RESULT, case));
            cases.append(&mut immodest);
        }
        let (large_near, near): (Vec<_>, Vec<_>) = maker
            .around(&with_rare_results(&cases))
            .into_iter()
            .partition(|it| it.is_large);
        cases.extend(self.record(near)?.into_iter().filter(is_modest));
        large.splice(0..0, large_near);
        large.truncate(MAX_CASES / 5);
        match self.try_record(large)? {
            Ok(large) => cases.extend(large.into_iter().filter(is_modest)),
            Err(_) => self.notices.push(
                "the solution is too slow, or returns too much, on large inputs, so it gets none"
                    .to_string(),
            ),
        }
        drop_long_examples(&mut cases);
        cases.sort_by_cached_key(|case| (case.call.len(), largest_number(&case.call)));
        while cases.len() > MAX_CASES || bytes(&cases) > MAX_RECORD_BYTES {
            cases.pop();
        }
        self.steadied(cases)
    }

    pub fn record(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Entry>> {
        match self.try_record(candidates)? {
            Ok(cases) => Ok(cases),
            Err(Stopped(why)) => bail!("{why}\n{HOW_TO_EXCLUDE}."),
        }
    }

    fn try_record(&mut self, candidates: Vec<Candidate>) -> Result<Result<Vec<Entry>, Stopped>> {
        let mut cases = Vec::new();
        for mut candidate in candidates {
            if let [_, .., last] = &candidate.steps[..] {
                candidate
                    .tags
                    .push(format!("the last method is {}", last.path));
            }
            let spelled = spell(self.site.interface, &candidate.steps);
            if let Some(Spelling { call, source }) =
                spelled.filter(|it| self.tried.insert(it.call.clone()))
            {
                let is_checked = matches!(&candidate.steps[..], [only] if self.site.checked.contains(&only.path));
                cases.push(Entry {
                    // It is filled in below.
                    expected: (!is_checked).then(String::new),
                    call,
                    source: Some(candidate.written_as)
                        .filter(|it| !it.is_empty())
                        .unwrap_or(source),
                    tags: candidate.tags,
                    for_picture: Some(candidate.for_picture).filter(|text| !text.is_empty()),
                    max_reads: candidate.max_reads.unwrap_or(u64::MAX),
                    ..Entry::default()
                });
            }
        }
        // So that an error names a small call.
        cases.sort_by_key(|case| case.call.len());
        let replies = self.run(cases.iter())?;
        let mut kept = Vec::new();
        for (mut case, reply) in cases.into_iter().zip(replies) {
            let returned = match reply.outcome {
                Ok(returned) if returned.result.len() <= MAX_RESULT_BYTES => returned,
                Err(Accident::Panicked { .. }) => continue,
                outcome => return Ok(Err(Stopped(why_stopped(&case, outcome.err())))),
            };
            ensure!(
                returned.compared() != NOT_REDUCIBLE,
                "`reduce` in week.toml panics on the solution's own result of\n{}",
                case.source
            );
            (case.expected, case.example) = spelled(&case, &returned);
            if case.max_reads == u64::MAX {
                case.max_reads = MIN_READS.max(reply.reads * READS_MARGIN);
            }
            kept.push(case);
        }
        self.ensure_checker_accepts(&kept)?;
        Ok(Ok(kept))
    }

    /// The examples of these cases are still whole.
    fn ensure_checker_accepts(&mut self, cases: &[Entry]) -> Result<()> {
        let checked: Vec<_> = cases
            .iter()
            .filter(|case| case.expected.is_none())
            .collect();
        let tried = checked.iter().map(|case| {
            let result = case.example.clone().unwrap_or_default();
            let returned = Returned {
                result,
                reduced: None,
            };
            case.tried(&Ok(returned), record::usual_tolerance(self.site.exercise))
        });
        let said = self.consultant.check(tried.collect())?;
        if let Some((case, broken)) = checked
            .iter()
            .zip(said)
            .find_map(|(case, said)| Some((case, said?)))
        {
            bail!(
                "its checker refuses the solution's own result, {:.200}, of\n{:.400}\nIt says: {} {}\n\
                 Correct the solution, or checks/{}. A checker takes the function's arguments and \
                 then its result, and must not panic on a right one.",
                compared(case),
                case.source,
                broken.rule,
                broken.detail,
                self.site.week.checker_path()
            );
        }
        Ok(())
    }

    /// Runs the cases again, backwards, to find a solution that depends on chance or on the past.
    fn steadied(&self, mut cases: Vec<Entry>) -> Result<Vec<Entry>> {
        let replies = self.run(cases.iter().rev())?;
        let tolerance = tolerance(self.site.exercise, self.site.interface, &cases);
        let (mut unsteady, mut example_varies) = (None, false);
        for (case, reply) in cases.iter().rev().zip(replies) {
            let (expected, example) = match reply.outcome {
                Ok(returned) => spelled(case, &returned),
                Err(Accident::Panicked { .. }) => (Some("a panic".to_string()), None),
                Err(accident) => bail!("{}\n{HOW_TO_EXCLUDE}.", why_stopped(case, Some(accident))),
            };
            example_varies |= case.example.is_some() && example != case.example;
            if let Some(now) = expected
                && !grading::agree(compared(case), &now, tolerance)
            {
                unsteady = Some((case, now));
            }
        }
        if let Some((case, other)) = unsteady {
            bail!(
                "the solution gives {:.200} one time and {other:.200} another, for\n{}\nIf several \
                 answers are right, as when the order of a HashMap shows, give it `reduce` in \
                 week.toml, or a checker. If it depends on chance or the clock, give it `cases = false`.",
                compared(case),
                case.source
            );
        }
        if example_varies {
            cases.iter_mut().for_each(|case| case.example = None);
        }
        Ok(cases)
    }

    /// The replies end at the first fatal accident.
    fn run<'c>(&self, cases: impl Iterator<Item = &'c Entry>) -> Result<Vec<Reply<Returned>>> {
        let usual = grading::limits();
        let limits = Limits {
            call_cpu: usual.call_cpu / TIME_MARGIN,
            total_cpu: usual.total_cpu / TIME_MARGIN,
            ..usual
        };
        let calls =
            cases.map(|it| runner::case_call(self.site.exercise, &it.call).max_reads(it.max_reads));
        let mut replies = Vec::new();
        self.site
            .program
            .session(limits)
            .call_each(calls.collect(), &mut |reply| {
                replies.push(reply);
                ControlFlow::Continue(())
            })?;
        Ok(replies)
    }
}

/// Where a function has few results, such as `true` or a month's length, a rare one marks the
/// inputs around which its rules are.
fn with_rare_results(cases: &[Entry]) -> Vec<&str> {
    const FEW_RESULTS: usize = 16;
    let mut calls: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for case in cases {
        calls.entry(compared(case)).or_default().push(&case.call);
    }
    let mut groups: Vec<Vec<&str>> = calls.into_values().collect();
    if groups.len() > FEW_RESULTS {
        return Vec::new();
    }
    groups.sort_by_key(Vec::len);
    groups.pop();
    groups
        .iter()
        .take(3)
        .map(|calls| calls[calls.len() * 2 / 3])
        .collect()
}

/// `accident` is `None` for a result that is too long.
fn why_stopped(case: &Entry, accident: Option<Accident>) -> String {
    let what = match accident {
        None => format!(
            "returns more than the limit of {} KiB",
            MAX_RESULT_BYTES >> 10
        ),
        Some(Accident::TimedOut) => {
            "does not end, or is too slow to leave students time,".to_string()
        }
        Some(Accident::OutOfMemory) => "returns or uses far too much".to_string(),
        Some(Accident::TooMuchWork) => "reads more than its generator's `max_reads`".to_string(),
        Some(other) => format!(
            "is stopped ({})",
            Failure::from_accident(&other, None).cause().name()
        ),
    };
    format!("the solution {what} on\n{:.400}", case.source)
}

/// The `expected` and the `example` of a case to which the solution returned this.
fn spelled(case: &Entry, returned: &Returned) -> (Option<String>, Option<String>) {
    let steady = |text: &str| Some(Value::parse(text).rounded(FLOAT_DIGITS).to_string());
    match (&case.expected, &returned.reduced) {
        (None, _) => (None, steady(&returned.result)),
        (_, Some(reduced)) => (steady(reduced), steady(&returned.result)),
        (_, None) => (steady(&returned.result), None),
    }
}

/// What an answer's result is compared with or, where a checker decides, any example.
fn compared(case: &Entry) -> &str {
    case.expected
        .as_deref()
        .or(case.example.as_deref())
        .unwrap_or_default()
}

fn drop_long_examples(cases: &mut [Entry]) {
    for case in cases.iter_mut().filter(|case| case.expected.is_none()) {
        case.example
            .take_if(|example| example.len() > MAX_EXAMPLE_BYTES);
    }
}

/// A share of the result is no use where the result is 0, so a share of a typical one also passes.
pub fn tolerance(exercise: &Exercise, interface: &Interface, cases: &[Entry]) -> Tolerance {
    let usual = record::usual_tolerance(exercise);
    let has_f32 = interface.functions.iter().any(|function| {
        let mut shapes = function
            .parameters
            .iter()
            .flat_map(|it| it.shape.descendants());
        function.returns.contains("f32") || shapes.any(|it| it.rust == "f32")
    });
    let by_type = if has_f32 { 1e-5 } else { usual.relative };
    let relative = exercise.relative_tolerance.unwrap_or(by_type);
    let mut sizes: Vec<f64> = cases
        .iter()
        .flat_map(|case| floats(compared(case)))
        .map(f64::abs)
        .collect();
    sizes.retain(|size| size.is_normal());
    sizes.sort_by(f64::total_cmp);
    let typical = sizes.get(sizes.len() / 2).copied().unwrap_or(0.0);
    let near_zero = format!("{:.0e}", relative * typical).parse().unwrap_or(0.0);
    Tolerance {
        relative,
        absolute: exercise.tolerance.unwrap_or(near_zero),
    }
}

fn floats(text: &str) -> Vec<f64> {
    let value = Value::parse(text);
    let floats = value.descendants().into_iter().filter_map(|it| match it {
        Value::Float(Float(number)) => Some(*number),
        _ => None,
    });
    floats.collect()
}

/// Without its sign.
fn largest_number(text: &str) -> i128 {
    let value = Value::parse(text);
    let numbers = value
        .descendants()
        .into_iter()
        .filter_map(Value::to::<i128>);
    numbers.map(i128::saturating_abs).max().unwrap_or(0)
}

fn bytes(cases: &[Entry]) -> usize {
    let size = |case: &Entry| {
        let results = case.expected.iter().chain(&case.example);
        case.call.len() + case.source.len() + results.map(String::len).sum::<usize>()
    };
    cases.iter().map(size).sum()
}

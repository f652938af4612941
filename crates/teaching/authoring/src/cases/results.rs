//! Runs a solution on candidates, and keeps those that it answers as cases.

use super::candidate::{Candidate, Scale};
use super::signature::Interface;
use super::site::Site;
use super::spelling::{Spelling, spell};
use anyhow::{Result, bail, ensure};
use course::Exercise;
use grading::record::{self, Entry, FLOAT_DIGITS};
use grading::{Consultant, Failure, Returned, free, runs};
use harness::cases::{BETWEEN_STEPS, NOT_REDUCIBLE};
use harness::value::{Float, Tolerance, Value};
use runner::{Accident, Call, Limits, Reply, Session};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::ControlFlow;

pub const MAX_RECORD_BYTES: usize = 256 << 10;
pub const MAX_CASES: usize = 2000;
const MAX_RESULT_BYTES: usize = 32 << 10;
/// A longer result is no use as an example beside a rule, and would fill the record.
const MAX_EXAMPLE_BYTES: usize = 200;
/// A student's answer may be this many times slower than the solution.
const TIME_MARGIN: u32 = 3;
/// How often a run is tried again without the step on which the solution has panicked.
const MAX_REPAIRS: usize = 10;
/// A call that needs no caption is the better example, even if it is this many characters longer.
const PLAIN_CALL_ALLOWANCE: usize = 60;
const MIN_READS: u64 = 500_000;
const READS_MARGIN: u64 = 100;

const HOW_TO_EXCLUDE: &str = "If that input is outside the contract, make the solution panic on it, \
     with `assert!` inside its answer, or write a generator in teacher/inputs.rs";

pub struct Recorder<'a> {
    site: Site<'a>,
    pub consultant: Consultant<'a>,
    tried: HashSet<String>,
    /// Each is the closures of a call on which the solution met a limit.
    given_up: Vec<BTreeSet<Value>>,
    has_cases: bool,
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
            given_up: Vec::new(),
            has_cases: false,
            notices: Vec::new(),
        }
    }

    /// The cases of a teacher's generator: those to show first, and then the smallest and plainest.
    pub fn record_given(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Entry>> {
        let shown_first: Vec<String> = candidates
            .iter()
            .filter(|candidate| candidate.input.is_shown_first)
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
        Ok(cases.into_iter().map(|(case, _)| case).collect())
    }

    pub fn record(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Entry>> {
        match self.try_record(candidates)? {
            Ok(cases) => Ok(cases),
            Err(Stopped(why)) => bail!("{why}\n{HOW_TO_EXCLUDE}."),
        }
    }

    /// For inputs that the solution need not manage: `None` if it is too slow for one of them.
    pub fn record_if_quick(&mut self, candidates: Vec<Candidate>) -> Result<Option<Vec<Entry>>> {
        Ok(self.try_record(candidates)?.ok())
    }

    /// Each of them that the solution takes, with its case, whether or not it has been recorded.
    /// `None` if the solution is too slow for one.
    pub fn try_in_order(
        &self,
        candidates: Vec<Candidate>,
    ) -> Result<Option<Vec<(Candidate, Entry)>>> {
        let cases = Recorder::new(self.site).record_if_quick(candidates.clone())?;
        Ok(cases.map(|cases| {
            let mut cases =
                BTreeMap::from_iter(cases.into_iter().map(|case| (case.call.clone(), case)));
            let pairs = candidates.into_iter().filter_map(|candidate| {
                let call = spell(self.site.interface, &candidate.steps)?.call;
                Some((candidate, cases.remove(&call)?))
            });
            pairs.collect()
        }))
    }

    fn try_record(
        &mut self,
        mut candidates: Vec<Candidate>,
    ) -> Result<Result<Vec<Entry>, Stopped>> {
        let mut kept = Vec::new();
        for repairs in 0..=MAX_REPAIRS {
            let drafts = candidates
                .drain(..)
                .filter_map(|mut candidate| Some((self.draft(&mut candidate)?, candidate)));
            let mut drafts: Vec<_> = drafts.collect();
            // So that an error names a small call.
            drafts.sort_by_key(|(case, _)| case.call.len());
            // The small cases need some of the time too.
            let is_extra = drafts
                .iter()
                .any(|(_, candidate)| candidate.scale > Scale::Small);
            let margin = if is_extra {
                2 * TIME_MARGIN
            } else {
                TIME_MARGIN
            };
            let replies = self.run(drafts.iter().map(|(case, _)| case), margin)?;
            let mut drafts = drafts.into_iter();
            for (reply, (mut case, mut candidate)) in replies.into_iter().zip(&mut drafts) {
                let usual_bytes = match candidate.scale {
                    Scale::Small | Scale::Long => MAX_RESULT_BYTES / 8,
                    _ => MAX_RESULT_BYTES,
                };
                let returned = match reply.outcome {
                    Ok(returned) if returned.result.len() <= usual_bytes => Some(returned),
                    // If even the smallest input gives too much, there would be no case.
                    Ok(_)
                        if candidate.scale > Scale::Small
                            || (candidate.scale == Scale::Small && self.has_cases) =>
                    {
                        continue;
                    }
                    Ok(returned) if returned.result.len() <= MAX_RESULT_BYTES => Some(returned),
                    Err(Accident::Panicked { .. }) => None,
                    Err(_) if self.give_up_closures(&candidate) => break,
                    outcome => return Ok(Err(Stopped(why_stopped(&case, outcome.err())))),
                };
                let results = returned
                    .iter()
                    .flat_map(|returned| returned.result.split(BETWEEN_STEPS));
                let results: Vec<&str> = results.collect();
                let Some(returned) = returned
                    .as_ref()
                    .filter(|_| results.len() == candidate.steps.len())
                else {
                    if candidate.scale != Scale::Given && candidate.steps.len() > 1 {
                        candidate.repair(&results, repairs + 2 >= MAX_REPAIRS);
                        candidates.push(candidate);
                    }
                    continue;
                };
                ensure!(
                    !returned.compared().contains(NOT_REDUCIBLE),
                    "`reduce` in week.toml panics on the solution's own result of\n{}",
                    case.source
                );
                (case.expected, case.example) = spelled(&case, returned);
                if !candidate.input.written_as.is_empty() {
                    case.expected = case.expected.as_deref().map(only_last_step);
                }
                if case.max_reads == u64::MAX {
                    case.max_reads = MIN_READS.max(reply.reads * READS_MARGIN);
                }
                self.has_cases = true;
                kept.push(case);
            }
            for (case, untried) in drafts {
                self.tried.remove(&case.call);
                candidates.push(untried);
            }
        }
        self.ensure_checker_accepts(&kept)?;
        Ok(Ok(kept))
    }

    /// A closure with which the solution does not end is outside the contract. Returns whether the
    /// candidate has any, and is one that `generate` has made.
    fn give_up_closures(&mut self, candidate: &Candidate) -> bool {
        let closures = self.site.interface.closures_in(&candidate.steps);
        let is_to_blame = candidate.scale == Scale::Small && !closures.is_empty();
        if is_to_blame {
            self.given_up.push(closures);
        }
        is_to_blame
    }

    /// A case without its result. `None` if it does not fit, or has been tried.
    fn draft(&mut self, candidate: &mut Candidate) -> Option<Entry> {
        let interface = self.site.interface;
        let is_silent = |step: &mut harness::cases::Step| {
            let mut functions = interface.functions.iter();
            functions
                .any(|function| function.path == runs::method_of(step) && !function.has_results())
        };
        while candidate.steps.pop_if(is_silent).is_some() {}
        if !self.given_up.is_empty()
            && self
                .given_up
                .contains(&interface.closures_in(&candidate.steps))
        {
            return None;
        }
        let Spelling { call, source } = spell(interface, &candidate.steps)?;
        let mut tags = candidate.input.tags.clone();
        tags.extend(candidate.steps[1..].last().and_then(runs::tag_of_last));
        let is_checked =
            matches!(&candidate.steps[..], [only] if self.site.checked.contains(&only.path));
        self.tried.insert(call.clone()).then(|| Entry {
            expected: (!is_checked).then(String::new),
            call,
            source: Some(candidate.input.written_as.clone())
                .filter(|code| !code.is_empty())
                .unwrap_or(source),
            tags,
            for_picture: Some(candidate.input.for_picture.clone()).filter(|text| !text.is_empty()),
            max_reads: candidate.input.max_reads.unwrap_or(u64::MAX),
            ..Entry::default()
        })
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
    pub fn steadied(&self, mut cases: Vec<Entry>) -> Result<Vec<Entry>> {
        let replies = self.run(cases.iter().rev(), TIME_MARGIN - 1)?;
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
                compared(case).replace(BETWEEN_STEPS, ", "),
                case.source,
                other = other.replace(BETWEEN_STEPS, ", ")
            );
        }
        if example_varies {
            cases.iter_mut().for_each(|case| case.example = None);
        }
        Ok(cases)
    }

    /// With a student's time divided by `margin`. The replies end at the first fatal accident.
    fn run<'c>(
        &self,
        cases: impl Iterator<Item = &'c Entry>,
        margin: u32,
    ) -> Result<Vec<Reply<Returned>>> {
        let usual = grading::limits(self.site.exercise);
        let limits = Limits {
            call_cpu: usual.call_cpu / margin,
            total_cpu: usual.total_cpu / margin,
            ..usual
        };
        let calls =
            cases.map(|it| runner::case_call(self.site.exercise, &it.call).max_reads(it.max_reads));
        replies(&mut self.site.program.session(limits), calls.collect())
    }
}

/// They end at the first fatal accident.
pub fn replies(session: &mut Session, calls: Vec<Call>) -> Result<Vec<Reply<Returned>>> {
    let mut replies = Vec::new();
    if !calls.is_empty() {
        session.call_each(calls, &mut |reply| {
            replies.push(reply);
            ControlFlow::Continue(())
        })?;
    }
    Ok(replies)
}

/// A run that a generator has written in its own way cannot be shown cut short.
fn only_last_step(expected: &str) -> String {
    let mut results: Vec<String> = expected.split(BETWEEN_STEPS).map(String::from).collect();
    let earlier = results.iter_mut().rev().skip(1);
    earlier.for_each(|result| *result = free::any(Value::parse(result)).to_string());
    results.join(BETWEEN_STEPS)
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
    let steady = |text: &str| {
        // Only floats, sets, maps and odd text can be spelled in another way.
        let is_plain = |result: &str| !result.contains(['.', '{', '\n', '\t', '\r', 'e']);
        let results = text
            .split(BETWEEN_STEPS)
            .map(|result| match is_plain(result) {
                true => result.to_string(),
                false => Value::parse(result).rounded(FLOAT_DIGITS).to_string(),
            });
        Some(Vec::from_iter(results).join(BETWEEN_STEPS))
    };
    match (&case.expected, &returned.reduced) {
        (None, _) => (None, steady(&returned.result)),
        (_, Some(reduced)) => (steady(reduced), steady(&returned.result)),
        (_, None) => (steady(&returned.result), None),
    }
}

/// The variant that its first result begins with, such as `Ok` or `Err(NoColon`.
pub fn kind(case: &Entry) -> &str {
    let result = compared(case);
    let skipped = if result.starts_with("Err(") { 4 } else { 0 };
    let end = result[skipped..].find(|letter: char| !letter.is_alphabetic());
    &result[..end.map_or(result.len(), |end| skipped + end)]
}

pub fn is_refusal(kind: &str) -> bool {
    kind.starts_with("Err") || ["None", "false"].contains(&kind)
}

pub fn grouped<'a>(
    cases: impl Iterator<Item = &'a Entry>,
    key_of: fn(&Entry) -> &str,
) -> BTreeMap<&'a str, Vec<&'a Entry>> {
    let mut groups: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    for case in cases {
        groups.entry(key_of(case)).or_default().push(case);
    }
    groups
}

/// What an answer's result is compared with or, where a checker decides, any example.
pub fn compared(case: &Entry) -> &str {
    case.expected
        .as_deref()
        .or(case.example.as_deref())
        .unwrap_or_default()
}

pub fn drop_long_examples(cases: &mut [Entry]) {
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
        .filter(|case| compared(case).contains('.'))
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

/// Those in the results of a case.
pub fn floats(results: &str) -> Vec<f64> {
    let may_have_some = |result: &&str| result.contains(['.', 'e', 'N']) || result.contains("inf");
    let mut floats = Vec::new();
    for value in results
        .split(BETWEEN_STEPS)
        .filter(may_have_some)
        .map(Value::parse)
    {
        floats.extend(
            value
                .descendants()
                .into_iter()
                .filter_map(|part| match part {
                    Value::Float(Float(number)) => Some(*number),
                    _ => None,
                }),
        );
    }
    floats
}

pub fn bytes(cases: &[Entry]) -> usize {
    let size = |case: &Entry| {
        let results = case.expected.iter().chain(&case.example);
        case.call.len() + case.source.len() + results.map(String::len).sum::<usize>()
    };
    cases.iter().map(size).sum()
}

//! Chooses an exercise's cases among the inputs that are made from its signature.

use super::candidate::{Candidate, Scale};
use super::corners;
use super::inputs::{Maker, outline};
use super::results::{
    self, MAX_CASES, MAX_RECORD_BYTES, Recorder, bytes, compared, grouped, is_refusal,
};
use anyhow::Result;
use grading::record::Entry;
use harness::cases::{BETWEEN_STEPS, Step};
use harness::value::Value;
use std::collections::{BTreeMap, HashSet};

/// If the solution refuses so many inputs that fewer are left, more are made.
const ENOUGH_CASES: usize = 100;
const MAX_ROUNDS: usize = 12;
/// Past this, and past the checkpoints' results, another right formula might overflow.
const MODEST_RESULT: i128 = 1_000_000;
/// For large inputs. And where the modest results are few, students have them all, so private
/// cases go this far too.
const LARGE_RESULT: i128 = 100 * MODEST_RESULT;
/// Of a record, what is kept for the large cases, and for those that catch mutants.
const LARGE_BYTES: usize = 72 << 10;
pub const CATCHING_BYTES: usize = 16 << 10;
const CATCHING_CASES: usize = 250;
/// One kind of result, such as one error, gets no more cases than this if there are others.
const MAX_OF_A_KIND: usize = 200;
/// How many inputs of each kind later ones are made near.
const SEEDS_OF_A_KIND: usize = 8;
const OF_A_SHAPE: usize = 20;
const MAX_RARE_PARTS: usize = 6;
const DEEP_RUNS: usize = 120;
/// How many steps each round adds.
const DEEPENINGS: [usize; 4] = [16, 24, 24, 2];
const POOL_ROUNDS: usize = 8;

pub struct Chooser<'a, 'b> {
    pub recorder: &'b mut Recorder<'a>,
    pub maker: &'b mut Maker<'a>,
    /// The checkpoints' values.
    pub shown: &'b [String],
}

impl Chooser<'_, '_> {
    /// The smallest first.
    pub fn cases(&mut self, is_private: bool) -> Result<Vec<Entry>> {
        let (mut cases, mut long, mut immodest) = (Vec::new(), Vec::new(), Vec::new());
        let mut candidates = self.maker.first(&mut self.recorder.consultant)?;
        for round in 0..MAX_ROUNDS {
            candidates.extend(self.maker.more());
            long.extend(candidates.extract_if(.., |candidate| candidate.scale == Scale::Long));
            let mut recorded = self.recorder.record(std::mem::take(&mut candidates))?;
            cases.extend(recorded.extract_if(.., |case| self.is_within(MODEST_RESULT, case)));
            immodest.extend(recorded);
            // Few texts are accepted by chance, so a second round starts from those that were.
            let has_kinds = round == 0 && self.learn_from(&cases) > 1;
            if cases.len() >= ENOUGH_CASES && !has_kinds {
                break;
            }
        }
        let composed = self.maker.composed(&with_common_results(&cases));
        cases.extend(self.extra(composed, MODEST_RESULT)?.unwrap_or_default());
        cases.extend(self.deepened(&cases)?);
        if is_private && cases.len() < ENOUGH_CASES {
            immodest.retain(|case| self.is_within(LARGE_RESULT, case));
            cases.append(&mut immodest);
        }
        let mut near = self.maker.around(&with_rare_results(&cases));
        near.splice(0..0, corners::find(&cases, self.maker, self.recorder)?);
        near.extend(self.with_rare_shapes(&cases)?);
        let near = near.into_iter();
        let (long_near, near): (Vec<_>, Vec<_>) =
            near.partition(|candidate| candidate.scale == Scale::Long);
        cases.extend(self.extra(near, MODEST_RESULT)?.unwrap_or_default());
        long.splice(0..0, long_near);
        long.truncate(MAX_CASES / 5);
        let mut large = Vec::new();
        match self.extra(long, MODEST_RESULT)? {
            Some(long) => {
                cases.extend(long);
                large = self.large()?;
            }
            None => self.recorder.notices.push(
                "the solution is too slow, or returns too much, on large inputs, so it gets none"
                    .to_string(),
            ),
        }
        results::drop_long_examples(&mut cases);
        results::drop_long_examples(&mut large);
        while bytes(&large) > LARGE_BYTES {
            large.pop();
        }
        let mut cases = balanced(cases);
        let room = MAX_RECORD_BYTES - CATCHING_BYTES - bytes(&large);
        while cases.len() + large.len() > MAX_CASES - CATCHING_CASES || bytes(&cases) > room {
            // Every tenth goes, so that long inputs stay beside short ones.
            let mut index = 0..;
            cases.retain(|_| index.next().is_some_and(|index| index % 10 != 9));
            cases.truncate(cases.len().saturating_sub(1));
        }
        cases.append(&mut large);
        sort(&mut cases);
        Ok(cases)
    }

    /// Many more, in which to look for one that catches a mutant. `known` are those already chosen.
    pub fn pool(&mut self, known: &[Entry]) -> Result<Vec<Entry>> {
        self.learn_from(known);
        let spread = known
            .iter()
            .step_by(known.len() / 12 + 1)
            .filter(|case| !case.is_large());
        let mut candidates = self
            .maker
            .around(&Vec::from_iter(spread.map(|case| &*case.call)));
        candidates.extend(self.maker.more_variants());
        candidates.extend(self.maker.plenty());
        candidates.extend((0..POOL_ROUNDS).flat_map(|_| self.maker.more()));
        let (small, long): (Vec<_>, Vec<_>) =
            (candidates.into_iter()).partition(|candidate| candidate.scale == Scale::Small);
        let mut pool = self.extra(small, MODEST_RESULT)?.unwrap_or_default();
        pool.extend(self.extra(long, MODEST_RESULT)?.unwrap_or_default());
        Ok(pool)
    }

    /// Inputs whose results have a size that few of the cases have, such as a long route.
    fn with_rare_shapes(&mut self, cases: &[Entry]) -> Result<Vec<Candidate>> {
        let shape = |case: &Entry| {
            let commas = compared(case).matches(',').count();
            (results::kind(case).to_string(), commas)
        };
        let mut counts = BTreeMap::new();
        for case in cases {
            *counts.entry(shape(case)).or_insert(0) += 1;
        }
        let tried = self.recorder.try_in_order(self.maker.plenty())?;
        let rare = tried.into_iter().flatten().filter(|(_, case)| {
            let count = counts.entry(shape(case)).or_insert(0);
            *count += 1;
            *count <= OF_A_SHAPE && shape(case).1 < MAX_RARE_PARTS
        });
        Ok(rare.map(|(candidate, _)| candidate).collect())
    }

    /// Where a type refuses many calls, as a game does, chance alone never gets far. So some runs
    /// go on, again and again, from the steps that were accepted.
    fn deepened(&mut self, cases: &[Entry]) -> Result<Vec<Entry>> {
        let runs = cases
            .iter()
            .rev()
            .filter(|case| compared(case).contains(BETWEEN_STEPS));
        let mut latest = Vec::from_iter(runs.take(2 * DEEP_RUNS).cloned());
        for (round, length) in DEEPENINGS.into_iter().enumerate() {
            let accepted = latest
                .iter()
                .filter_map(|case| accepted_steps(case, round == 0))
                .take(DEEP_RUNS);
            let grown = accepted
                .filter_map(|steps| self.maker.grown(steps, length))
                .collect();
            latest = self.extra(grown, MODEST_RESULT)?.unwrap_or_default();
        }
        Ok(latest)
    }

    fn large(&mut self) -> Result<Vec<Entry>> {
        let (wide, starts, large) = (
            self.maker.wide(),
            self.maker.wide_starts(),
            self.maker.large(),
        );
        let wide = [wide, self.maker.at_the_top()].concat();
        let mut cases = self.extra(wide, i128::MAX)?.unwrap_or_default();
        // An iterator's answer may work out all its items at once.
        cases.retain(|case| !case.call.contains(".by_ref(") || compared(case).contains("None"));
        let mut starts = self.extra(starts, i128::MAX)?.unwrap_or_default();
        // So large a number is dealt with quickly only where no right answer counts up to it.
        starts.retain(|case| {
            let items = compared(case);
            (10..1000).contains(&items.matches(',').count())
                && largest_number(items).max(largest_number(&case.call)) > u32::MAX.into()
        });
        cases.extend(starts);
        let far = self.maker.counting_far();
        cases.extend(self.extra(far, MODEST_RESULT)?.unwrap_or_default());
        cases.extend(self.extra(large, LARGE_RESULT)?.unwrap_or_default());
        Ok(cases)
    }

    /// `None` if the solution is too slow for them.
    fn extra(&mut self, candidates: Vec<Candidate>, most: i128) -> Result<Option<Vec<Entry>>> {
        let mut cases = self.recorder.record_if_quick(candidates)?;
        cases
            .iter_mut()
            .for_each(|cases| cases.retain(|case| self.is_within(most, case)));
        Ok(cases)
    }

    fn is_within(&self, most: i128, case: &Entry) -> bool {
        let reads_a_huge_number = || {
            case.call
                .split(|letter: char| !letter.is_ascii_digit())
                .any(|digits| digits.len() > 9)
        };
        if self.maker.has_extremes() && (reads_a_huge_number() || compared(case).contains(',')) {
            return true;
        }
        let largest = largest_number(case.right_answer().unwrap_or_default());
        let inputs = self.shown.iter().chain([&case.call]);
        let is_like_inputs = || inputs.map(|text| largest_number(text)).max() >= Some(largest / 4);
        results::floats(compared(case))
            .iter()
            .all(|float| float.is_finite())
            && (largest <= most || is_like_inputs())
    }

    /// Has the maker go on from some inputs of each kind of result. Returns how many kinds there are.
    fn learn_from(&mut self, cases: &[Entry]) -> usize {
        let kinds = grouped(
            cases
                .iter()
                .filter(|case| case.call.contains('"') && !case.is_large()),
            results::kind,
        );
        for (kind, cases) in &kinds {
            let count = SEEDS_OF_A_KIND * if is_refusal(kind) { 1 } else { 4 };
            let mut unlike = cases.clone();
            unlike.sort_by_key(|case| compared(case));
            unlike.dedup_by_key(|case| compared(case));
            // Where there are few results, each is as likely to be built on as any other.
            let unlike = unlike
                .iter()
                .step_by(unlike.len() / count + 1)
                .cycle()
                .take(count / 2);
            let spread = cases
                .iter()
                .step_by(2 * cases.len() / count + 1)
                .chain(unlike);
            self.maker
                .learn(&Vec::from_iter(spread.map(|case| &*case.call)));
        }
        kinds.len()
    }
}

/// By size, which for all but the large ones is the length of the call.
pub fn sort(cases: &mut [Entry]) {
    cases.sort_by_cached_key(|case| (case.is_large(), case.call.len(), largest_number(&case.call)));
}

/// Those of a run that gave no error. With `must_have_many`, `None` unless a quarter did.
fn accepted_steps(case: &Entry, must_have_many: bool) -> Option<Vec<Step>> {
    let steps = Step::as_written(&case.call)?;
    let (count, results) = (steps.len(), compared(case).split(BETWEEN_STEPS));
    let accepted = steps
        .into_iter()
        .zip(results)
        .filter(|(_, result)| !result.starts_with("Err"));
    let mut accepted = Vec::from_iter(accepted.map(|(step, _)| step));
    let has_many = 4 * accepted.len() <= 3 * count;
    accepted.truncate(30);
    (!accepted.is_empty() && (has_many || !must_have_many)).then_some(accepted)
}

/// Thins out the commonest refusals of texts, which chance makes far too many of.
fn balanced(mut cases: Vec<Entry>) -> Vec<Entry> {
    sort(&mut cases);
    let mut kept = Vec::new();
    for (kind, cases) in grouped(cases.iter(), results::kind) {
        let is_plentiful = is_refusal(kind) && cases[0].call.contains('"');
        let every = if is_plentiful {
            cases.len() / (2 * MAX_OF_A_KIND) + 1
        } else {
            1
        };
        let (short, long) = cases.split_at(cases.len().min(MAX_OF_A_KIND));
        let mut forms = HashSet::new();
        let long = long.iter().enumerate().filter(|(index, case)| {
            let is_new_form = forms.len() < MAX_OF_A_KIND && forms.insert(outline(&case.call));
            is_new_form || index % every == 0
        });
        kept.extend(
            short
                .iter()
                .chain(long.map(|(_, case)| case))
                .copied()
                .cloned(),
        );
    }
    sort(&mut kept);
    kept
}

/// The calls that give each result, the rarest result first.
fn by_result(cases: &[Entry]) -> Vec<Vec<&str>> {
    let single = cases
        .iter()
        .filter(|case| !compared(case).contains(BETWEEN_STEPS));
    let groups = grouped(single, compared).into_values();
    let mut groups =
        Vec::from_iter(groups.map(|alike| Vec::from_iter(alike.iter().map(|case| &*case.call))));
    groups.sort_by_key(Vec::len);
    groups
}

/// Where a function has few results, such as `true` or a month's length, a rare one marks the
/// inputs around which its rules are.
fn with_rare_results(cases: &[Entry]) -> Vec<&str> {
    const FEW_RESULTS: usize = 16;
    let mut groups = by_result(cases);
    if groups.len() > FEW_RESULTS {
        return Vec::new();
    }
    groups.pop();
    groups
        .iter()
        .take(3)
        .map(|calls| calls[calls.len() * 2 / 3])
        .collect()
}

/// What a part of a tree does to the whole mostly depends on its own result, such as 0 or an error.
fn with_common_results(cases: &[Entry]) -> Vec<&str> {
    let common = by_result(cases).into_iter().rev().take(5);
    common
        .filter_map(|calls| calls.into_iter().min_by_key(|call| call.len()))
        .collect()
}

/// The largest whole number in a call or its results, without its sign.
fn largest_number(text: &str) -> i128 {
    if text.contains(['"', '.']) {
        let values = Vec::from_iter(text.split(BETWEEN_STEPS).map(Value::parse));
        let numbers = values
            .iter()
            .flat_map(Value::descendants)
            .filter_map(Value::to::<i128>);
        return numbers.map(i128::saturating_abs).max().unwrap_or(0);
    }
    let numbers = text
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok());
    numbers.max().unwrap_or(0)
}

//! Finds where a solution's result changes, by moving each number of a call as far up as the result
//! allows. The calls on both sides of each such step are kept, so limits are met together.

use super::candidate::Candidate;
use super::inputs::Maker;
use super::results::{self, Recorder, compared};
use anyhow::Result;
use grading::record::Entry;

const STARTS: usize = 8;
const MAX_KEPT: usize = 150;

/// A call on its way to a corner.
struct Walk {
    call: String,
    /// What of a result must stay as it is.
    class_of: fn(&Entry) -> &str,
    class: String,
    /// The numbers that are yet to be moved.
    numbers: Vec<usize>,
}

/// `cases` are the smallest first. The solution is run by recorders like this one.
pub fn find(cases: &[Entry], maker: &mut Maker, recorder: &Recorder) -> Result<Vec<Candidate>> {
    let mut kept = Vec::new();
    for mut walk in walks(cases, maker) {
        while let Some(number) = walk.numbers.pop() {
            let moved = maker.moved(&walk.call, number);
            let Some(tried) = recorder.try_in_order(moved)? else {
                return Ok(Vec::new());
            };
            let is_alike = |(_, case): &(Candidate, Entry)| (walk.class_of)(case) == walk.class;
            let steps = tried.windows(2);
            for step in steps.filter(|step| is_alike(&step[0]) != is_alike(&step[1])) {
                kept.extend(step.iter().cloned());
                if is_alike(&step[0]) {
                    walk.call.clone_from(&step[0].1.call);
                }
            }
        }
    }
    kept.sort_by(|one, other| one.1.call.cmp(&other.1.call));
    kept.dedup_by(|one, other| one.1.call == other.1.call);
    let every = kept.len().div_ceil(MAX_KEPT).max(1);
    Ok(Vec::from_iter(
        kept.into_iter()
            .step_by(every)
            .map(|(candidate, _)| candidate),
    ))
}

/// From the results that come most often, as wholes and by their kinds, each with another number first.
fn walks(cases: &[Entry], maker: &Maker) -> Vec<Walk> {
    let accepted = cases.iter().filter(|case| {
        !results::is_refusal(results::kind(case)) && maker.count_numbers(&case.call) > 1
    });
    let accepted = Vec::from_iter(accepted);
    let mut walks = Vec::new();
    for class_of in [compared, results::kind] {
        let mut groups = Vec::from_iter(results::grouped(accepted.iter().copied(), class_of));
        groups.retain(|(class, alike)| alike.len() > 2 && !class.is_empty());
        groups.sort_by_key(|(_, alike)| std::cmp::Reverse(alike.len()));
        groups.truncate(STARTS / 2);
        for (turn, (class, alike)) in groups.iter().cycle().take(STARTS).enumerate() {
            let call = &alike[turn * alike.len() / STARTS].call;
            let mut numbers = Vec::from_iter(0..maker.count_numbers(call));
            let first = (turn / groups.len()) % numbers.len();
            numbers.rotate_left(first);
            walks.push(Walk {
                call: call.clone(),
                class_of,
                class: class.to_string(),
                numbers,
            });
        }
    }
    walks
}

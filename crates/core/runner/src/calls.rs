//! The calls that every week's program answers.

use course::Exercise;
use harness::protocol::{Call, LIST_TESTS, MAIN_SUFFIX, RUN_TEST};

const CHECKPOINT_READS: u64 = 500_000;

/// Returns the checkpoint's value as a `String`, spelled by `{:?}`. Hidden ones follow the rest.
pub fn checkpoint_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(&format!("{}/{index}", exercise.id)).max_reads(CHECKPOINT_READS)
}

/// Makes one of the calls that must panic. Returns `()` if it does not.
pub fn panic_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(&format!("{}/panic{index}", exercise.id)).max_reads(CHECKPOINT_READS)
}

/// Runs the exercise's `main`. Returns `()`, and the reply's `output` is what it printed. A text
/// that is added as an argument is its standard input.
pub fn main_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}{MAIN_SUFFIX}", exercise.id))
}

/// Returns the student's prediction as a `String`.
pub fn prediction_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}/prediction", exercise.id))
}

/// Returns a `Vec<TestListing>`.
pub fn list_tests_call(exercise: &Exercise) -> Call {
    Call::new(LIST_TESTS).arg(&exercise.id)
}

/// Runs the test at this index in the list, and returns `()`.
pub fn test_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(RUN_TEST).arg(&exercise.id).arg(&index)
}

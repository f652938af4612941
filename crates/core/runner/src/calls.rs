//! The calls that a week's program answers. Unless it says otherwise, each replies as
//! `harness::cases::answer` does.

use course::Exercise;
use harness::protocol::{Call, LIST_TESTS, MAIN_SUFFIX, RUN_SUFFIX, RUN_TEST};

const CHECKPOINT_READS: u64 = 500_000;

/// Makes a call of the record, such as `double(21)`.
pub fn case_call(exercise: &Exercise, call: &str) -> Call {
    Call::new(&format!("{}/case", exercise.id)).arg(&call)
}

/// The same, in a program that is built for counting. See [`harness::steps::count`].
pub fn count_call(exercise: &Exercise, call: &str) -> Call {
    Call::new(&format!("{}/count", exercise.id)).arg(&call)
}

/// Runs the teacher's generator, given a seed, the numbers of rare inputs and the sizes of growing
/// ones. Returns a `Vec<Input>`.
pub fn inputs_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}/inputs", exercise.id))
}

/// Hidden checkpoints follow the rest.
pub fn checkpoint_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(&format!("{}/{index}", exercise.id)).max_reads(CHECKPOINT_READS)
}

/// Makes one of the calls that must panic.
pub fn panic_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(&format!("{}/panic{index}", exercise.id)).max_reads(CHECKPOINT_READS)
}

/// Runs the exercise's `main`. The reply's `output` is what it printed. A text that is added as an
/// argument is its standard input.
pub fn main_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}{MAIN_SUFFIX}", exercise.id))
}

/// Runs it as a whole program, after [`Session::prepare_run`](crate::Session::prepare_run). A text
/// that is added as an argument is its standard input.
pub fn run_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}{RUN_SUFFIX}", exercise.id))
}

/// Its result is the student's prediction, as they wrote it.
pub fn prediction_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}/prediction", exercise.id))
}

/// Returns a `Vec<TestListing>`.
pub fn list_tests_call(exercise: &Exercise) -> Call {
    Call::new(LIST_TESTS).arg(&exercise.id)
}

/// Runs the test at this index in the list.
pub fn test_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(RUN_TEST).arg(&exercise.id).arg(&index)
}

//! What the generated code for cases calls, inside a student's program.

mod keyed;
mod run;

pub use keyed::Keyed;
pub use run::{BETWEEN_STEPS, TIMES, run};

use crate::inputs::Inputs;
use crate::meter::Unmetered;
use crate::rng::Rng;
use crate::serve::{Answer, Request, bad_argument};
use crate::value::{FromValue, Value, series};
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

/// One call of a function or a method, with its arguments still untyped.
#[derive(Clone)]
pub struct Step {
    pub path: String,
    pub arguments: Vec<Value>,
}

impl Step {
    /// The call that `text` spells, and then any methods that are called on its result.
    pub fn all_of(text: &str) -> Option<Vec<Step>> {
        let mut steps = Step::as_written(text)?;
        if series::may_be_in(text) {
            let single = steps.iter_mut().filter(|step| step.path != TIMES);
            let arguments = single.flat_map(|step| &mut step.arguments);
            arguments.for_each(|argument| argument.expand(0));
        }
        Some(steps)
    }

    /// The same, with large arguments left in their short forms.
    pub fn as_written(text: &str) -> Option<Vec<Step>> {
        let calls = match Value::parse(text) {
            Value::Chain(calls) => calls,
            call => vec![call],
        };
        calls.into_iter().map(Step::of).collect()
    }

    pub fn of(call: Value) -> Option<Step> {
        match call {
            Value::Named(path, arguments) => Some(Step { path, arguments }),
            _ => None,
        }
    }

    pub fn to_value(&self) -> Value {
        Value::Named(self.path.clone(), self.arguments.clone())
    }

    /// Never empty.
    pub fn all_in(request: &mut Request) -> Vec<Step> {
        Step::all_of(&request.arg::<String>()).unwrap_or_else(|| bad_argument())
    }

    pub fn argument<T: FromValue>(&self, index: usize) -> T {
        let convert = |value: &Value| value.unnested().as_ref().unwrap_or(value).to();
        match self.arguments.get(index).and_then(convert) {
            Some(value) => value,
            None => bad_argument(),
        }
    }

    /// Writes the argument, which is text or bytes, to a file of this name. `None` is no file.
    pub fn file(&self, index: usize, name: &str) -> PathBuf {
        let _ = std::fs::remove_file(name);
        if let Some(FileContents(bytes)) = self.arguments.get(index).and_then(Value::to) {
            std::fs::write(name, bytes).expect("the scratch folder should be writable");
        }
        name.into()
    }
}

/// What a case gives a function that takes a path.
pub struct FileContents(pub Vec<u8>);

impl FromValue for FileContents {
    fn from_value(value: &Value) -> Option<Self> {
        let text = value.to().map(String::into_bytes);
        text.or_else(|| value.to()).map(FileContents)
    }
}

/// Runs a teacher's generator, with the seed that the request gives.
pub fn generate(request: &mut Request, generator: fn(&mut Inputs, &mut Rng)) -> Answer {
    let mut rng = Rng::with_seed(request.arg());
    let mut inputs = Inputs {
        rare: request.arg(),
        sizes: request.arg(),
        ..Inputs::default()
    };
    generator(&mut inputs, &mut rng);
    Answer::new(&inputs.added)
}

pub fn spell(value: &dyn Debug) -> String {
    // Nobody reads the result of a call whose steps are counted, and it is large.
    if crate::steps::is_asked() {
        return String::new();
    }
    format!("{value:?}")
}

/// Runs a teacher's reduction. It is not the student's work, and a wrong answer may make it panic.
pub fn reduce(reduction: impl FnOnce() -> String) -> Option<String> {
    let _reads = Unmetered::begin();
    let reduced = panic::catch_unwind(AssertUnwindSafe(reduction));
    Some(reduced.unwrap_or_else(|_| NOT_REDUCIBLE.to_string()))
}

pub const NOT_REDUCIBLE: &str = "<an answer of the wrong form>";

/// What one call gave.
#[derive(Clone)]
pub struct Outcome {
    result: String,
    reduced: Option<String>,
}

impl Outcome {
    /// `results` is the returned value, if there is one, and then each `&mut` argument.
    pub fn of(results: &[String], reduced: Option<String>) -> Outcome {
        let result = match results {
            [only] => only.clone(),
            all => format!("({})", all.join(", ")),
        };
        Outcome { result, reduced }
    }

    pub fn answer(self) -> Answer {
        Answer::new(&(self.result, self.reduced))
    }
}

/// The reply of a call outside a run.
pub fn answer(results: &[String], reduced: Option<String>) -> Answer {
    Outcome::of(results, reduced).answer()
}

/// The reply of a call that has one result, already spelled.
pub fn only(result: String) -> Answer {
    answer(&[result], None)
}

/// The reply of a call that only has to return.
pub fn nothing() -> Answer {
    answer(&[], None)
}

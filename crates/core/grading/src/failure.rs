//! What went wrong in one exercise, in words for a beginner.

use crate::accident::{self, ReachedTodo};
use crate::case::Trial;
use crate::cause::Cause;
use crate::growth::{BusiestLine, Curve};
use crate::share::Share;
use crate::story::{self, StoryLine};
use checker::{Diagnosis, Panel};
use runner::{Accident, CallMade, Refused, Tally};
use serde::{Deserialize, Serialize};

/// By so much, what is kept of a wrong output may be longer than the right one.
const MAX_EXTRA_CHARS: usize = 4000;

/// A [`Fault`], with the words that any kind of fault has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub fault: Fault,
    /// The rule that was broken, or what happened, in one sentence.
    pub rule: String,
    /// How this answer broke the rule, or what to look for.
    pub detail: String,
    pub diagnosis: Option<Diagnosis>,
    /// The line of the exercise's file to look at.
    pub line: Option<u32>,
    /// A warning of rustc's that may point at the bug.
    pub warning: Option<String>,
    /// What the sandbox refused to do for this code, such as "opening a network socket".
    pub refused: Option<String>,
    /// Which of the teacher's own checks it is, if the students' checks pass.
    pub private: Option<Private>,
    /// Where the exercise gives partial credit.
    #[serde(default)]
    pub share: Option<Share>,
    /// For an error about a move or a loan, the lines that take part in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<StoryLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    MissingFile,
    /// With rustc's error, if there is one to show.
    DoesNotCompile {
        error: Option<String>,
    },
    /// With the signatures as they must be.
    SignatureChanged {
        headers: String,
    },
    /// A rule about the code itself is broken: its method, a lint, or a test that must be there.
    Code {
        quoted: Option<String>,
    },
    /// With the line of the prediction that is wrong, unless that line is missing.
    Prediction {
        wrote: Option<String>,
    },
    Call(Box<FailedCall>),
    /// Its steps grow faster than the contract allows.
    Growth {
        curve: Curve,
        busiest: Option<BusiestLine>,
    },
    /// Any of the others, of which only this much may be told.
    Withheld {
        cause: Cause,
        rests_on_clock: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FailedCall {
    pub cause: Cause,
    pub rerun: Option<Rerun>,
    /// The source of the `#[test]` that it is, with any message.
    pub test: Option<String>,
    /// What was typed into the program.
    pub input: Option<String>,
    /// The name and the text of each file that it was given.
    #[serde(default)]
    pub files: Vec<(String, String)>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub picture: Vec<Panel>,
    /// What is unusual about the call, which a reader could overlook.
    pub caption: Option<String>,
    /// A checkpoint or a sample output that does not match.
    pub comparison: Option<Comparison>,
    pub printed: String,
    /// Whether elapsed time decided it, so that a quieter machine might pass the same code.
    pub rests_on_clock: bool,
    /// By this it can be traced.
    pub made: Option<CallMade>,
    reached_todo: Option<ReachedTodo>,
    #[serde(skip)]
    pub(crate) tally: Option<Tally>,
    /// Whether it ran out of time, and yet may end.
    #[serde(skip)]
    pub(crate) may_be_slow: bool,
}

/// How a student can make a failing call themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rerun {
    /// Rust for the scratch program.
    Paste(String),
    Command(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The checkpoint; empty for a program's output.
    pub call: String,
    pub expected: String,
    pub actual: String,
}

/// A check that students do not have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Private {
    Case,
    Checkpoint,
}

impl Comparison {
    /// Whether `actual` went on.
    pub fn is_cut(&self) -> bool {
        self.actual.chars().count() >= self.expected.len() + MAX_EXTRA_CHARS
    }

    pub(crate) fn new(call: &str, expected: &str, actual: &str) -> Comparison {
        Comparison {
            call: call.to_string(),
            expected: expected.to_string(),
            actual: actual
                .chars()
                .take(expected.len() + MAX_EXTRA_CHARS)
                .collect(),
        }
    }
}

impl FailedCall {
    fn new(cause: Cause) -> FailedCall {
        FailedCall {
            cause,
            rerun: None,
            test: None,
            input: None,
            files: Vec::new(),
            expected: None,
            actual: None,
            picture: Vec::new(),
            caption: None,
            comparison: None,
            printed: String::new(),
            rests_on_clock: false,
            made: None,
            reached_todo: None,
            tally: None,
            may_be_slow: false,
        }
    }

    /// The call as Rust, if it can be pasted.
    pub fn source(&self) -> Option<&str> {
        match &self.rerun {
            Some(Rerun::Paste(source)) => Some(source),
            _ => None,
        }
    }
}

impl Failure {
    pub fn new(fault: Fault, rule: &str, detail: &str) -> Failure {
        Failure {
            fault,
            rule: rule.to_string(),
            detail: detail.to_string(),
            diagnosis: None,
            line: None,
            warning: None,
            refused: None,
            private: None,
            share: None,
            story: Vec::new(),
        }
    }

    pub(crate) fn of_code(rule: &str, detail: &str) -> Failure {
        Failure::new(Fault::Code { quoted: None }, rule, detail)
    }

    pub(crate) fn of_call(cause: Cause, rule: &str, detail: &str) -> Failure {
        Failure::new(Fault::Call(Box::new(FailedCall::new(cause))), rule, detail)
    }

    /// `file` is the path of the exercise that was called, if one is known.
    pub fn from_accident(accident: &Accident, file: Option<&str>) -> Failure {
        let (cause, rule, detail) = accident::words(accident);
        let call = FailedCall {
            reached_todo: accident::reached_todo(accident),
            ..FailedCall::new(cause)
        };
        let place = accident::students_place(accident).filter(|place| Some(&*place.file) == file);
        Failure {
            line: place.map(|place| place.line),
            ..Failure::new(Fault::Call(Box::new(call)), &rule, detail)
        }
    }

    /// Gives the failure of a call what its trial saw, and lets `show` add what is to be shown.
    pub(crate) fn in_trial(mut self, trial: &Trial, show: impl FnOnce(&mut FailedCall)) -> Failure {
        if let Some(call) = self.call_mut() {
            call.made = Some(trial.made);
            call.printed = trial.printed.clone();
            call.tally = trial.tally.clone();
            show(call);
        }
        self
    }

    pub(crate) fn from_compile_error(error: &str) -> Failure {
        let fault = |error| Fault::DoesNotCompile { error };
        Failure::with_compiler_message(fault, "The file does not compile.", "", error)
    }

    /// Adds the story of a compile error that is in one of these files, each a path and its text.
    pub(crate) fn with_story(mut self, files: &[(String, &str)]) -> Failure {
        let error = self.quoted().unwrap_or_default();
        let place = error
            .lines()
            .find(|line| line.contains("--> "))
            .unwrap_or_default();
        let file = files
            .iter()
            .find(|(path, _)| place.contains(&format!("/{path}:")));
        self.story = file
            .and_then(|(_, source)| story::of(error, source))
            .unwrap_or_default();
        self
    }

    /// With an error of rustc's or clippy's, and the line that it points to.
    pub(crate) fn with_compiler_message(
        fault: fn(Option<String>) -> Fault,
        rule: &str,
        detail: &str,
        message: &str,
    ) -> Failure {
        let location = message.lines().find(|line| line.contains("--> "));
        // Only a place in the exercise's own file is of use.
        let is_ours = |line: &&str| line.contains("--> ") && line.contains("__grader");
        let is_exercise = |line: &&str| line.split(['/', ':']).any(course::is_exercise_file);
        let own = location
            .filter(|line| !is_ours(line) && !line.contains("/tests/") && is_exercise(line));
        let lines: Vec<_> = message.lines().filter(|line| !is_ours(line)).collect();
        let shown = lines.join("\n").chars().take(4000).collect();
        Failure {
            line: own.and_then(|place| place.rsplit(':').nth(1)?.parse().ok()),
            ..Failure::new(fault(Some(shown)), rule, detail)
        }
    }

    pub fn cause(&self) -> Cause {
        match &self.fault {
            Fault::MissingFile => Cause::MissingFile,
            Fault::DoesNotCompile { .. } => Cause::CompileError,
            Fault::SignatureChanged { .. } => Cause::SignatureChanged,
            Fault::Code { .. } | Fault::Prediction { .. } => Cause::WrongAnswer,
            Fault::Call(call) => call.cause,
            Fault::Growth { .. } => Cause::TooMuchWork,
            Fault::Withheld { cause, .. } => *cause,
        }
    }

    pub fn call(&self) -> Option<&FailedCall> {
        match &self.fault {
            Fault::Call(call) => Some(call),
            _ => None,
        }
    }

    pub(crate) fn call_mut(&mut self) -> Option<&mut FailedCall> {
        match &mut self.fault {
            Fault::Call(call) => Some(call),
            _ => None,
        }
    }

    /// Code, or a compiler's message, to be shown exactly as it is.
    pub fn quoted(&self) -> Option<&str> {
        match &self.fault {
            Fault::DoesNotCompile { error: quoted } | Fault::Code { quoted } => quoted.as_deref(),
            Fault::SignatureChanged { headers } => Some(headers),
            Fault::Call(call) => call.test.as_deref(),
            Fault::MissingFile
            | Fault::Prediction { .. }
            | Fault::Growth { .. }
            | Fault::Withheld { .. } => None,
        }
    }

    pub fn rests_on_clock(&self) -> bool {
        match &self.fault {
            Fault::Call(call) => call.rests_on_clock,
            Fault::Withheld { rests_on_clock, .. } => *rests_on_clock,
            _ => false,
        }
    }

    /// One or two sentences, for where there is no room for more.
    pub fn summary(&self) -> String {
        match &self.diagnosis {
            Some(diagnosis) => diagnosis.says.clone(),
            None => self.rule.clone(),
        }
    }

    /// The same failure, without any text that the program or the compiler could have chosen.
    pub fn without_details(&self, rule: &str, detail: &str) -> Failure {
        let fault = Fault::Withheld {
            cause: self.cause(),
            rests_on_clock: self.rests_on_clock(),
        };
        Failure {
            refused: (self.refused.is_some()).then(|| "something that it tried".to_owned()),
            private: self.private,
            share: self.share,
            ..Failure::new(fault, rule, detail)
        }
    }

    pub(crate) fn add_refusal(&mut self, refused: &Refused) {
        self.refused = Some(refused.what.clone());
        if refused.is_fatal && self.cause() == Cause::Exited {
            self.rule = "Your code passed a limit, so it was stopped.".to_string();
            (self.detail, self.diagnosis) = (String::new(), None);
        }
    }

    /// Whether the same calls are sure to give it again. A program that something else killed
    /// looks as if it had exited.
    pub(crate) fn lasts(&self) -> bool {
        self.cause() != Cause::Exited && !self.rests_on_clock()
    }

    fn reached_todo(&self) -> Option<&ReachedTodo> {
        self.call()?.reached_todo.as_ref()
    }

    pub(crate) fn has_reached_todo_in(&self, file: &str) -> bool {
        self.reached_todo().is_some_and(|todo| todo.file == file)
    }

    /// The same call, told as work that is not finished.
    pub(crate) fn into_unfinished(self, stub: &str) -> Failure {
        let at = self.line.map(|line| format!(" on line {line}"));
        let at = at.or(self.reached_todo().map(|todo| format!(" in {}", todo.file)));
        let rule = format!(
            "Not finished: your code reached the `todo!()`{}.",
            at.unwrap_or_default()
        );
        let detail = if stub.contains(self.reached_todo().map_or("", |todo| &todo.message)) {
            "Put your code in its place. If you have written that already, delete the `todo!()`."
        } else {
            "Put your code in its place. What stands inside it is only a note: if that is your \
             answer, remove the `todo!(` and the `)` around it."
        };
        let mut call = FailedCall::new(Cause::WrongAnswer);
        if let Fault::Call(reached) = self.fault {
            call.rerun = reached
                .source()
                .map(|source| Rerun::Paste(source.to_string()));
            (call.expected, call.printed, call.made) =
                (reached.expected, reached.printed, reached.made);
        }
        Failure {
            line: self.line,
            share: self.share,
            ..Failure::new(Fault::Call(Box::new(call)), &rule, detail)
        }
    }
}

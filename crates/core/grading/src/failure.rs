//! What went wrong in one exercise, in words for a beginner.

use runner::{Accident, CallMade, Refused, Reply, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub cause: Cause,
    /// The rule that was broken, or what happened, in one sentence.
    pub rule: String,
    /// How this answer broke the rule, or what to look for.
    pub detail: String,
    pub diagnosis: Option<Diagnosis>,
    /// Shown exactly as it is: rustc's error, or the expected signature.
    pub code: String,
    pub picture: Vec<Panel>,
    /// Rust that repeats the failure when pasted into the scratch program.
    pub call: String,
    /// A command that repeats it, where no call does.
    pub command: String,
    /// What was typed into the program.
    pub input: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// The line of a prediction that is wrong.
    pub predicted: Option<String>,
    /// A checkpoint or a sample output that does not match.
    pub comparison: Option<Comparison>,
    pub printed: String,
    /// The line of the exercise's file to look at.
    pub line: Option<u32>,
    /// A warning of rustc's that may point at the bug.
    pub warning: String,
    /// What is unusual about the call, which a reader could overlook.
    pub caption: String,
    /// Whether elapsed time decided it, so that a quieter machine might pass the same code.
    pub rests_on_clock: bool,
    /// What the sandbox refused to do for this code, such as "opening a network socket". Only a
    /// confined run has one.
    #[serde(default)]
    pub refused: Option<String>,
    /// Which of the teacher's own checks it is, if the students' checks pass.
    #[serde(default)]
    pub private: Option<Private>,
    /// The call that failed, by which it can be traced.
    pub failing_call: Option<CallMade>,
    pub(crate) reached_todo: Option<ReachedTodo>,
    #[serde(skip)]
    pub(crate) tally: Option<Tally>,
}

/// A check that students do not have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Private {
    Case,
    Checkpoint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReachedTodo {
    pub file: String,
    /// What stands inside it.
    pub message: String,
}

/// What a call did besides giving its result.
#[derive(Clone, Default)]
pub(crate) struct Aside {
    call: CallMade,
    printed: String,
    tally: Option<Tally>,
}

impl Aside {
    pub fn of<T>(reply: &Reply<T>) -> Aside {
        Aside {
            call: reply.call,
            printed: reply.printed.clone(),
            tally: reply.tally(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    #[default]
    WrongAnswer,
    TooMuchWork,
    CompileError,
    SignatureChanged,
    MissingFile,
    Panicked,
    TimedOut,
    OutOfMemory,
    StackOverflow,
    TooMuchOutput,
    Exited,
}

/// A mistake recognised by its behaviour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Short and stable, such as `path-reversed`.
    pub id: String,
    pub says: String,
    pub hint: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The checkpoint; empty for a warm-up's output.
    pub call: String,
    pub expected: String,
    pub actual: String,
}

/// One part of a picture. Panels are drawn side by side where they fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Vec<(String, Tone)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Dim,
    Good,
    Bad,
    Focus,
}

impl Diagnosis {
    pub fn new(id: &str, says: impl Into<String>, hint: impl Into<String>) -> Diagnosis {
        Diagnosis {
            id: id.to_string(),
            says: says.into(),
            hint: hint.into(),
        }
    }
}

impl Cause {
    /// Whether the file is not in the week's program at all.
    pub fn is_of_build(self) -> bool {
        matches!(
            self,
            Cause::CompileError | Cause::SignatureChanged | Cause::MissingFile
        )
    }

    /// As JSON reports spell it.
    pub fn name(self) -> String {
        let spelled = serde_json::to_value(self).unwrap_or_default();
        spelled.as_str().unwrap_or_default().to_string()
    }
}

impl Failure {
    pub fn new(cause: Cause, rule: &str, detail: &str) -> Failure {
        Failure {
            cause,
            rule: rule.to_string(),
            detail: detail.to_string(),
            ..Failure::default()
        }
    }

    /// The same failure, without any text that the program or the compiler could have chosen.
    pub fn without_details(&self, rule: &str, detail: &str) -> Failure {
        Failure {
            rests_on_clock: self.rests_on_clock,
            refused: self
                .refused
                .as_ref()
                .map(|_| "something that it tried".to_owned()),
            private: self.private,
            ..Failure::new(self.cause, rule, detail)
        }
    }

    pub(crate) fn with_aside(self, aside: Aside) -> Failure {
        Failure {
            failing_call: Some(aside.call),
            printed: aside.printed,
            tally: aside.tally,
            ..self
        }
    }

    /// Adds an error of rustc's or clippy's, and the line that it points to.
    pub(crate) fn with_compiler_message(self, message: &str) -> Failure {
        let location = message.lines().find(|line| line.contains("--> "));
        // Only a place in the exercise's own file is of use.
        let is_ours = |line: &&str| line.contains("--> ") && line.contains("__grader");
        let own = location.filter(|it| !is_ours(it) && !it.contains("/tests/"));
        let lines: Vec<_> = message.lines().filter(|line| !is_ours(line)).collect();
        Failure {
            line: own.and_then(|it| it.rsplit(':').nth(1)?.parse().ok()),
            code: lines.join("\n").chars().take(4000).collect(),
            ..self
        }
    }

    pub(crate) fn from_compile_error(error: &str) -> Failure {
        let failure = Failure::new(Cause::CompileError, "The file does not compile.", "");
        failure.with_compiler_message(error)
    }

    /// Explains an accident. `file` is the path of the exercise that was called, if one is known.
    pub fn from_accident(accident: &Accident, file: Option<&str>) -> Failure {
        let (cause, rule, detail) = match accident {
            Accident::Panicked { message, place } => {
                if let Some(error) = message.strip_prefix(harness::tests::RETURNED) {
                    let rule = format!("The program ended with {error}.");
                    return Failure::new(Cause::Panicked, &rule, "");
                }
                let place = place.as_ref().filter(|it| is_students_file(&it.file));
                let at = place.map(|place| format!(" at {}:{}", place.file, place.line));
                let rule = format!("Your code panicked{}: {message}", at.unwrap_or_default());
                let todo = place.zip(message.strip_prefix("not yet implemented"));
                return Failure {
                    line: place.filter(|it| Some(&*it.file) == file).map(|it| it.line),
                    reached_todo: todo.map(|(place, message)| ReachedTodo {
                        file: place.file.clone(),
                        message: message.trim_start_matches(':').trim().to_string(),
                    }),
                    ..Failure::new(Cause::Panicked, &rule, explain_panic(message))
                };
            }
            Accident::TooMuchWork => (
                Cause::TooMuchWork,
                "Your code did far more work than this task needs, so it was stopped.",
                "It may be doing the same thing again and again, or be in a loop that never ends.",
            ),
            Accident::TimedOut => (
                Cause::TimedOut,
                "Your code ran for too long, so it was stopped.",
                "Look for a loop that never ends: what has to change each time round for it to stop?",
            ),
            Accident::OutOfMemory => (
                Cause::OutOfMemory,
                "Your code used too much memory, so it was stopped.",
                "Look for a loop that keeps adding to a collection and never ends.",
            ),
            Accident::StackOverflow => (
                Cause::StackOverflow,
                "Your code ran out of stack: its calls went too deep.",
                "Look for endless recursion, a function that keeps calling itself and never reaches a case that stops.",
            ),
            Accident::TooMuchOutput => (
                Cause::TooMuchOutput,
                "Your code kept printing without end, so it was stopped.",
                "Look for a loop that prints and never ends.",
            ),
            Accident::Exited { .. } => (
                Cause::Exited,
                "Your code ended the whole program instead of returning.",
                "Remove any call of `exit` or `abort`, and return a value from the function.",
            ),
        };
        Failure::new(cause, rule, detail)
    }

    pub(crate) fn add_refusal(&mut self, refused: &Refused) {
        self.refused = Some(refused.what.clone());
        if refused.is_fatal && self.cause == Cause::Exited {
            self.rule = "Your code passed a limit, so it was stopped.".to_string();
            (self.detail, self.diagnosis) = (String::new(), None);
        }
    }

    /// Whether the same calls are sure to give it again. A program that something else killed
    /// looks as if it had exited.
    pub(crate) fn lasts(&self) -> bool {
        self.cause != Cause::Exited && !self.rests_on_clock
    }

    pub(crate) fn has_reached_todo_in(&self, file: &str) -> bool {
        (self.reached_todo.as_ref()).is_some_and(|it| it.file == file)
    }

    /// The same call, told as work that is not finished.
    pub(crate) fn into_unfinished(self, stub: &str) -> Failure {
        let at = self.line.map(|line| format!(" on line {line}"));
        let message = self.reached_todo.as_ref().map_or("", |it| &it.message);
        let detail = if stub.contains(message) {
            "Put your code in its place. If you have written that already, delete the `todo!()`."
        } else {
            "Put your code in its place. What stands inside it is only a note: if that is your \
             answer, remove the `todo!(` and the `)` around it."
        };
        Failure {
            rule: format!(
                "Not finished: your code reached the `todo!()`{}.",
                at.unwrap_or_default()
            ),
            detail: detail.to_string(),
            call: self.call,
            expected: self.expected,
            printed: self.printed,
            line: self.line,
            failing_call: self.failing_call,
            ..Failure::default()
        }
    }

    /// One or two sentences, for where there is no room for more.
    pub fn summary(&self) -> String {
        match &self.diagnosis {
            Some(diagnosis) => diagnosis.says.clone(),
            None => self.rule.clone(),
        }
    }
}

fn is_students_file(path: &str) -> bool {
    let in_a_week = path.starts_with("exercises/") || path.starts_with("solutions/");
    in_a_week && !path.contains("/__")
}

fn explain_panic(message: &str) -> &'static str {
    const EXPLANATIONS: [(&str, &str); 7] = [
        (
            "on a `None` value",
            "`unwrap` stops the program when there is no value. What should happen in that case?",
        ),
        (
            "no entry found for key",
            "`map[&key]` stops the program when the key is not there; `map.get(&key)` gives an `Option` instead.",
        ),
        (
            "index out of bounds",
            "Positions count from 0, so the last is `len() - 1`, and an empty list has none.",
        ),
        (
            "range start index",
            "A slice cannot start past the end of its list. Could the list be empty?",
        ),
        (
            "subtract with overflow",
            "A `usize` or a `u32` cannot go below 0.",
        ),
        ("with overflow", "The result is too large for its type."),
        ("divide by zero", "A whole number cannot be divided by 0."),
    ];
    let known = EXPLANATIONS.iter().find(|(sign, _)| message.contains(sign));
    known.map_or("", |&(_, explanation)| explanation)
}

//! One exercise of a week.

use crate::{Growth, Method, Points, Run};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A warm-up: a finished program, and a stubbed prediction of what it prints.
    Predict,
    /// A warm-up: a small program with a stubbed function.
    Write,
    Todo,
    /// A TODO that starts as faulty code.
    Repair,
    /// Optional: graded once started, worth no points, and never part of the lock.
    Upgrade,
}

impl Kind {
    pub fn is_warm_up(self) -> bool {
        matches!(self, Kind::Predict | Kind::Write)
    }

    pub(crate) fn id_prefix(self) -> &'static str {
        match self {
            Kind::Predict | Kind::Write => "warmup",
            Kind::Todo | Kind::Repair => "todo",
            Kind::Upgrade => "upgrade",
        }
    }

    /// "TODO 4" for the id `todo04`.
    pub fn label(self, id: &str) -> String {
        let word = match self {
            Kind::Predict | Kind::Write => "Warm-up",
            Kind::Todo | Kind::Repair => "TODO",
            Kind::Upgrade => "Upgrade",
        };
        let number = id.trim_start_matches(self.id_prefix());
        format!("{word} {}", number.strip_prefix('0').unwrap_or(number))
    }
}

/// Rust that reduces `result` to what all right answers share.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "`reduce` must be Rust in quotes, or a table of it such as { withdraw = \"result.is_ok()\" }"
)]
pub enum Reduce {
    Every(String),
    /// By the name of the function or method.
    Each(BTreeMap<String, String>),
}

impl Reduce {
    pub fn of(&self, function: &str) -> Option<&String> {
        match self {
            Reduce::Every(code) => Some(code),
            Reduce::Each(codes) => codes.get(function),
        }
    }

    pub fn codes(&self) -> Vec<&String> {
        match self {
            Reduce::Every(code) => vec![code],
            Reduce::Each(codes) => codes.values().collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Free {
    /// Which of several equals is chosen.
    Ties,
    /// That of the items of a result.
    Order,
    #[serde(rename = "error text")]
    ErrorText,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// Such as `todo04`.
    pub id: String,
    /// Such as `take_next`.
    pub name: String,
    pub kind: Kind,
    /// The ids of earlier exercises that must pass before this one is judged.
    pub needs: Vec<String>,
    pub points: Points,
    /// Each is Rust: any statements, then a last line with an expression.
    pub checkpoints: Vec<String>,
    /// Whether it has a record of cases, which `generate` makes from its solution.
    pub is_recorded: bool,
    /// By how much floats may differ, if not by the usual tiny share.
    pub tolerance: Option<f64>,
    /// By what share of their size floats may differ, if not by the usual one.
    pub relative_tolerance: Option<f64>,
    pub reduce: Option<Reduce>,
    /// What the contract leaves to the student.
    pub free: Vec<Free>,
    /// Whether week.toml says so, with `free = []`.
    pub frees_nothing: bool,
    /// Whether the teacher has said that no promise in the contract rules out more inputs.
    pub takes_any_input: bool,
    /// For a parameter whose values a case cannot hold, the Rust expressions that it may be.
    pub choices: BTreeMap<String, Vec<String>>,
    /// What cases use for a type parameter, if not `i32`.
    pub types: BTreeMap<String, String>,
    /// The lists of symptoms that are tried on a wrong answer, in order.
    pub symptoms: Vec<String>,
    /// Calls that must panic, written as checkpoints are.
    pub panics: Vec<String>,
    /// The texts on which `main` is run.
    pub stdin: Vec<String>,
    pub runs: Vec<Run>,
    /// Whether it earns a share of its points for the checks that pass.
    pub is_partial: bool,
    /// Whether clippy must have nothing to say.
    pub lints: bool,
    /// The names of the tests in its file that are the student's to write.
    pub own_tests: Vec<String>,
    pub method: Method,
    pub growth: Option<Growth>,
    /// The CPU time for one call, if the teacher has set it.
    pub time_limit: Option<Duration>,
    /// Whether the teacher shows its answer on purpose, as in a worked example.
    pub answer_is_public: bool,
    /// As the teacher wrote them. `Week::hints` adds a prediction's answer.
    pub hints: Vec<String>,
}

impl Exercise {
    /// Such as `todo04_take_next`.
    pub fn module(&self) -> String {
        format!("{}_{}", self.id, self.name)
    }

    /// The path inside the week's crate.
    pub fn file(&self) -> String {
        format!("src/{}.rs", self.module())
    }

    /// The path inside the week's crate of its tests, if it has a file of them.
    pub fn tests_file(&self) -> String {
        format!("tests/{}.rs", self.module())
    }

    /// The standard input of each sample output.
    pub fn inputs(&self) -> Vec<&str> {
        match &self.stdin[..] {
            [] if self.runs.is_empty() => vec![""],
            texts => texts.iter().map(String::as_str).collect(),
        }
    }

    /// Such as "TODO 4".
    pub fn label(&self) -> String {
        self.kind.label(&self.id)
    }
}

/// Whether the file is named as in `todo04_search.rs`.
pub fn is_exercise_file(name: &str) -> bool {
    let parts = name
        .strip_suffix(".rs")
        .and_then(|stem| stem.split_once('_'));
    parts.is_some_and(|(id, rest)| {
        let kind = id.trim_end_matches(|digit: char| digit.is_ascii_digit());
        let is_word = rest
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '_');
        ["todo", "upgrade", "warmup"].contains(&kind) && kind != id && is_word
    })
}

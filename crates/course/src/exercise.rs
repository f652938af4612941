//! One exercise of a week.

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug)]
pub struct Exercise {
    /// Such as `todo04`.
    pub id: String,
    /// Such as `take_next`.
    pub name: String,
    pub kind: Kind,
    /// The ids of earlier exercises that must pass before this one is judged.
    pub needs: Vec<String>,
    pub points: u32,
    pub judge: Option<String>,
    /// Each is Rust: any statements, then a last line with an expression.
    pub checkpoints: Vec<String>,
    pub(crate) hints: Vec<String>,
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

    /// Such as "TODO 4".
    pub fn label(&self) -> String {
        self.kind.label(&self.id)
    }
}

//! Runs this workspace's binaries.

use serde_json::Value;
use std::fmt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// Runs cargo in a copy of the course, with that copy's own target folder.
pub fn cargo(folder: &Path, args: &[&str]) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    Run::of(cargo.args(args))
}

/// Kills the command as soon as it has come so far, unless it ends first.
pub fn kill_when(command: &mut Command, has_come_so_far: impl Fn() -> bool) {
    let started = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let mut child = started.expect("the command starts");
    while !has_come_so_far() && child.try_wait().expect("a child").is_none() {
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
    let _ = child.kill();
    child.wait().expect("a child");
}

/// What a finished command did.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        Run::from(command.output().expect("the command starts"))
    }

    #[track_caller]
    pub fn expect_code(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// Checks that either stream holds the text, wherever its lines were wrapped.
    #[track_caller]
    pub fn expect_text(self, text: &str) -> Run {
        let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let found = unwrapped(&self.to_string()).contains(&unwrapped(text));
        assert!(found, "no {text:?} in {self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self}"))
    }

    /// From a JSON report, the exercise of its first week that has this id or name.
    #[track_caller]
    pub fn exercise(&self, name: &str) -> Value {
        let report = self.json();
        let mut exercises = report["weeks"][0]["exercises"]
            .as_array()
            .into_iter()
            .flatten();
        let found = exercises.find(|it| it["id"] == name || it["name"] == name);
        found
            .unwrap_or_else(|| panic!("no {name} in {self}"))
            .clone()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
            stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
        }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Run {
            code,
            stdout,
            stderr,
        } = self;
        write!(
            f,
            "exit {code:?}\n--- stdout\n{stdout}\n--- stderr\n{stderr}"
        )
    }
}

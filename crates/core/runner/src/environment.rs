//! The variables that a week's code sees. They are the same however the grader was started, and
//! in a sandbox or out of one.

use course::{Week, lex};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Without these, rustc finds no linker or does not start.
const NEEDED_BY_COMPILER: [&str; 2] = ["PATH", "SYSTEMROOT"];

/// Those that cargo sets for a crate of the week's package.
#[derive(Clone)]
pub struct CargoVariables(Vec<(String, OsString)>);

impl CargoVariables {
    /// `folder` holds the week's data files.
    pub fn new(week: &Week, folder: &Path) -> CargoVariables {
        let manifest = week.starter.file("Cargo.toml").unwrap_or_default();
        // The manifest is generated, so each key of its package has a line of its own.
        let package = |key: &str| {
            let table = manifest.lines().skip_while(|line| *line != "[package]");
            let mut lines = table.skip(1).take_while(|line| !line.starts_with('['));
            let value = lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
            value.unwrap_or_default().trim_matches('"')
        };
        let version = package("version");
        let (numbers, pre_release) = version.split_once('-').unwrap_or((version, ""));
        let number = |place| numbers.split('.').nth(place).unwrap_or_default();
        let readme = week.starter.file("README.md").map_or("", |_| "README.md");
        let of_package = [
            ("NAME", week.name.as_str()),
            ("VERSION", version),
            ("VERSION_MAJOR", number(0)),
            ("VERSION_MINOR", number(1)),
            ("VERSION_PATCH", number(2)),
            ("VERSION_PRE", pre_release),
            ("README", readme),
            ("AUTHORS", ""),
            ("DESCRIPTION", package("description")),
            ("HOMEPAGE", package("homepage")),
            ("LICENSE", package("license")),
            ("LICENSE_FILE", package("license-file")),
            ("REPOSITORY", package("repository")),
            ("RUST_VERSION", package("rust-version")),
        ];
        let of_package = of_package.map(|(key, value)| (format!("CARGO_PKG_{key}"), value.into()));
        CargoVariables(of_package.into())
            .with("CARGO", "cargo")
            .with("CARGO_CRATE_NAME", &week.name)
            .with("CARGO_MANIFEST_DIR", folder)
            .with("CARGO_MANIFEST_PATH", folder.join("Cargo.toml"))
            .with("CARGO_PRIMARY_PACKAGE", "1")
    }

    /// For the crate of an exercise that is a program of its own.
    pub fn of_binary(self, name: &str) -> CargoVariables {
        self.with("CARGO_CRATE_NAME", name)
            .with("CARGO_BIN_NAME", name)
    }

    /// Adds the folder that cargo offers to tests for their files.
    pub fn with_temp_folder(self, folder: PathBuf) -> CargoVariables {
        self.with("CARGO_TARGET_TMPDIR", folder)
    }

    fn with(mut self, name: &str, value: impl Into<OsString>) -> CargoVariables {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_string(), value.into()));
        self
    }

    pub fn set_for(&self, command: &mut Command) {
        command.envs(self.0.iter().map(|(name, value)| (name, value)));
    }
}

/// Those of our own variables that `env!` in this code could read, and that rustc must so go
/// without. It keeps the others, since a linker or a wrapper may need any of them.
pub fn to_hide_from<'a>(sources: impl Iterator<Item = &'a str>) -> Vec<OsString> {
    let readers: Vec<&str> = sources.filter(|code| code.contains("env")).collect();
    let could_read_any = readers.iter().any(|code| lex::computes_variable_name(code));
    let is_hidden = |name: &OsString| {
        let name = name.to_string_lossy();
        let is_named = || {
            readers
                .iter()
                .any(|code| code.contains(&format!("\"{name}\"")))
        };
        // The macros of a week's crates may read cargo's.
        let is_of_cargo = name.starts_with("CARGO") || name == "OUT_DIR";
        !NEEDED_BY_COMPILER.contains(&&*name.to_uppercase())
            && (is_of_cargo || could_read_any || is_named())
    };
    let names = std::env::vars_os().map(|(name, _)| name);
    names.filter(is_hidden).collect()
}

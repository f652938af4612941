//! One exercise, as a reader found it.

use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq)]
pub struct Task {
    pub source_name: String,
    /// Markdown, without a title.
    pub contract: String,
    pub stub: String,
    pub solution: String,
    /// The other files of each, by their paths from src/.
    pub stub_modules: BTreeMap<String, String>,
    pub solution_modules: BTreeMap<String, String>,
    /// The files of the crates that it uses by `path`, by their paths in a course.
    pub libraries: BTreeMap<String, String>,
    /// Those that are in a file of their own.
    pub tests: Option<String>,
    pub hints: Vec<String>,
    pub dependencies: BTreeMap<String, String>,
    pub lints: bool,
    /// Whether clippy has objected to the solution.
    pub fails_lints: bool,
    pub own_tests: Vec<String>,
    /// Of the source's stub and solution.
    pub checksums: [String; 2],
    /// How it differs from the source.
    pub notices: Vec<String>,
}

impl Task {
    pub fn new(source_name: &str, stub: String, solution: String) -> Task {
        Task {
            source_name: source_name.to_string(),
            checksums: [&stub, &solution].map(|code| backups::checksum(code.trim().as_bytes())),
            stub,
            solution,
            ..Task::default()
        }
    }
}

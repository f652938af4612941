//! A library and its file of tests as one crate, which is built a third sooner than two.
//!
//! Tests would then see what is private, so the two crates are still type-checked whenever more than
//! a function's body has changed. Only code that means the same either way is joined.

use super::{Crates, FOLDER};
use course::{Exercise, Week, lex};
use harness::tests::JOINED_MODULE;

/// The `cfg` that is set when they are joined.
pub const CFG: &str = "__joined";

/// With one of these, a file of tests may depend on being the root of a crate.
const WORDS_OF_A_ROOT: [&str; 8] = [
    "cfg",
    "cfg_attr",
    "crate",
    "env",
    "mod",
    "module_path",
    "super",
    "type_name",
];

impl Crates {
    /// Call it before the tests are rewritten.
    pub(super) fn can_join(&self, week: &Week, exercise: &Exercise) -> bool {
        let has = |code: &str, words: &[&str]| lex::words(code).any(|word| words.contains(&word));
        let tests = week.starter.file(&exercise.tests_file());
        let mut library = self.files.iter().filter(|(path, _)| {
            let is_ours = path.contains(FOLDER) || *path == course::Starter::SCRATCH;
            path.starts_with("src/") && path.ends_with(".rs") && !is_ours
        });
        // A macro of the library's would replace one that the tests use.
        !has(tests.unwrap_or_default(), &WORDS_OF_A_ROOT)
            && !library.any(|(_, code)| code.contains("macro_") || code.contains("fn main"))
    }
}

/// For the end of the library's root.
pub fn ending(week: &Week, driver: &str) -> String {
    format!(
        "#[cfg({CFG})] extern crate self as {}; #[cfg({CFG})] fn main() {{ __serve() }} \
         #[cfg({CFG})] #[path = \"../{driver}\"] mod {JOINED_MODULE};",
        week.name
    )
}

/// `folder` is the week's. Panics in the tests then name the same file.
pub fn flags(folder: &str) -> [String; 2] {
    [
        format!("--cfg={CFG}"),
        format!("--remap-path-prefix={folder}/src/../tests={folder}/tests"),
    ]
}

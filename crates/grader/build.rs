//! Packs the course into the binary, so that `grader init` needs no checkout.

// Shared by path: as a build dependency, `handout` would have its own dependencies built twice.
#[path = "../core/handout/src/listed.rs"]
#[expect(dead_code, reason = "the grader carries the course with its tools")]
mod listed;
#[path = "../core/handout/build/pack.rs"]
mod pack;
#[path = "../core/handout/src/sources.rs"]
#[expect(dead_code, reason = "a build script names no file that it leaves out")]
mod sources;

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(pack::ROOT);
    let mut origins = sources::origins(root)?;
    origins.extend(released(root));
    // Students change the lock file, through a week's manifest. That must not rebuild us.
    pack::pack(origins, &[listed::LOCK_FILE])
}

/// In a student's copy, its receipt and the solutions that this lists as released.
fn released(root: &Path) -> Vec<String> {
    let receipt = fs::read_to_string(root.join(listed::RECEIPT)).unwrap_or_default();
    let given = receipt
        .lines()
        .filter_map(|line| Some(line.trim_end().split_once(' ')?.1));
    let solutions = given.filter(|path| path.starts_with("solutions/") && !path.contains(".."));
    let paths = solutions.chain([listed::RECEIPT]).map(String::from);
    paths.filter(|path| root.join(path).is_file()).collect()
}

//! What both releases wrote still opens whole. fixtures/README.md says how each file was made.

mod course;
mod handout;
mod marks;
mod student;

use flate2::read::GzDecoder;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};
use testkit::Run;

fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/release/fixtures");
    folder.join(name)
}

fn unpacked(name: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let archive = GzDecoder::new(File::open(fixture(name)).unwrap());
    tar::Archive::new(archive).unpack(folder.path()).unwrap();
    folder
}

fn grader(folder: &Path, args: &[&str]) -> Run {
    Run::of(testkit::command("grader").current_dir(folder).args(args))
}

fn teacher(folder: &Path, args: &[&str]) -> Run {
    Run::of(testkit::command("teacher").current_dir(folder).args(args))
}

/// Every file's text, with its line ends as they are, by its path from `folder`.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entry = |file: PathBuf| {
        let path = file.strip_prefix(folder).unwrap().to_str().unwrap();
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        (path.replace('\\', "/"), text)
    };
    testkit::files_below(folder)
        .into_iter()
        .map(entry)
        .collect()
}

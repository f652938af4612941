//! What version 0.1.0 wrote still opens whole. fixtures/README.md says how each file was made.

mod student;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/release/fixtures");
    folder.join(name)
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

//! Hands the compiled libraries of one test's course on to the next, which would compile the same.
//!
//! The runner checks their stamps as it always does, so any that do not suit are made again.

use crate::files_below;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

const FOLDER: &str = "target/search-lab/support";

/// Each file's path in the folder, its contents, and its date, which the runner's stamps hold.
type Files = BTreeMap<PathBuf, (Vec<u8>, SystemTime)>;

static KEPT: Mutex<Files> = Mutex::new(Files::new());

/// Keeps this course's libraries, if it has more of them than any before it.
pub fn keep(root: &Path) -> io::Result<()> {
    let folder = root.join(FOLDER);
    let (paths, mut kept) = (
        files_below(&folder),
        KEPT.lock().expect("no panic holds it"),
    );
    if paths.len() > kept.len() {
        let read = |path: &PathBuf| {
            let name = path.strip_prefix(&folder).unwrap_or(path).to_owned();
            Ok((name, (fs::read(path)?, path.metadata()?.modified()?)))
        };
        *kept = paths.iter().map(read).collect::<io::Result<_>>()?;
    }
    Ok(())
}

pub fn fill(root: &Path) -> io::Result<()> {
    for (name, (bytes, date)) in &*KEPT.lock().expect("no panic holds it") {
        let path = root.join(FOLDER).join(name);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.set_modified(*date)?;
    }
    Ok(())
}
